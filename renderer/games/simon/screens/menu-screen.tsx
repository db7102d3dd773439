import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { sum } from "../../../engine/rules/lists";
import { type ScreenProps, unfinishedIn } from "../../../ui/game/contract";
import { ModePicker } from "../../../ui/game/mode-picker";
import { StartScreen } from "../../../ui/game/start-screen";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Choice } from "../../../ui/widgets/choice";
import { nextOf, playChallenge } from "../next-game";
import { challenges } from "../rules/challenges";
import { fullHearts, goals, simonModes, type SimonSetup } from "../rules/game";
import { nextChallenge, options, stars } from "../saves";
import { modePictures } from "../view/pictures";
import { useAnyKey } from "./any-key";
import { helps } from "./help";

export function MenuScreen({ game }: ScreenProps<SimonSetup>): JSX.Element {
  const { mode, goal, players, pressLimitMs } = options.value;
  const play = (): void =>
    mode === "challenge" ? playChallenge(game, nextChallenge()) : void game.startFresh(nextOf(game, mode));
  useAnyKey(() => {
    const [unfinished] = unfinishedIn(game);
    if (unfinished) void game.resume(unfinished.id);
    else play();
  });

  return (
    <StartScreen game={game} help={helps[mode]()} onPlay={play}>
      <ModePicker
        game={game}
        cards={simonModes.map((id) => ({ id, paint: modePictures[id] }))}
        value={mode}
        onChange={(chosen) => options.patch({ mode: chosen })}
      >
        {mode === "challenge" && (
          <Button icon="star" onClick={() => go("/simon/challenges")}>
            {i18n.t("All tasks: {stars} of {most, plural, other {# stars}}", {
              stars: sum(Object.values(stars.value)),
              most: challenges.length * fullHearts,
            })}
          </Button>
        )}
        {mode === "1978" && (
          <>
            <Choice
              label={i18n.t("Win at")}
              options={goals.map((length) => [length, String(length)] as const)}
              value={goal}
              onChange={(value) => options.patch({ goal: value })}
            />
            <Choice
              label={i18n.t("Per press")}
              options={([3000, 6000, 10_000, 0] as const).map(
                (ms) =>
                  [ms, ms ? i18n.t("{seconds} s", { seconds: ms / 1000 }) : i18n.t("No limit")] as const,
              )}
              value={pressLimitMs}
              onChange={(value) => options.patch({ pressLimitMs: value })}
            />
          </>
        )}
        {mode === "party" && (
          <Choice
            label={i18n.t("People")}
            options={
              [
                [2, "2"],
                [3, "3"],
                [4, "4"],
              ] as const
            }
            value={players}
            onChange={(value) => options.patch({ players: value })}
          />
        )}
      </ModePicker>
    </StartScreen>
  );
}
