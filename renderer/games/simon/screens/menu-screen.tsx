import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../engine/rules/lists";
import { type ScreenProps, unfinishedIn } from "../../../ui/game/contract";
import { ModePicker } from "../../../ui/game/mode-picker";
import { OptionsDialog } from "../../../ui/game/options-dialog";
import { StartScreen } from "../../../ui/game/start-screen";
import { go } from "../../../ui/router";
import { Choice } from "../../../ui/widgets/choice";
import { modeLooks } from "../modes";
import { nextModeText, playChallenge } from "../next-game";
import { challenges } from "../rules/challenges";
import { fullHearts, goals, type SimonSetup } from "../rules/game";
import { modeRules, simonModes } from "../rules/modes";
import { nextChallenge, options, starsOnLadder } from "../saves";
import { cardPictures } from "../view/pictures";
import { useAnyKey } from "./any-key";
import { helpFor } from "./help";

export function MenuScreen({ game }: ScreenProps<SimonSetup>): JSX.Element {
  const { mode, goal, players, pressLimitMs } = options.value;
  const { hasChallenges, numberInId, hasPressLimit, hasTurns } = modeRules[mode];
  const play = (): void =>
    hasChallenges ? playChallenge(game, nextChallenge()) : void game.startFresh(nextModeText(game, mode));
  const [isChoosing, setChoosing] = useState(false);
  const ladder = {
    label: i18n.t("All tasks: {stars} of {most, plural, other {# stars}}", {
      stars: sum(starsOnLadder()),
      most: challenges.length * fullHearts,
    }),
    open: () => go("/simon/challenges"),
  };
  const choices = { label: i18n.t("Options"), open: () => setChoosing(true) };
  useAnyKey(() => {
    const unfinished = unfinishedIn(game).find(({ identity }) => identity.mode === mode);
    if (unfinished) void game.resume(unfinished.id);
    else play();
  });

  return (
    <StartScreen game={game} help={helpFor(mode)} onPlay={play} isChosen={(id) => id === mode}>
      <ModePicker
        game={game}
        cards={simonModes.map((id) => ({ id, paint: cardPictures[modeLooks[id].card] }))}
        value={mode}
        onChange={(chosen) => options.patch({ mode: chosen })}
        more={hasChallenges ? ladder : hasPressLimit || hasTurns ? choices : undefined}
      />
      {isChoosing && (
        <OptionsDialog onPlay={play} onClose={() => setChoosing(false)}>
          {numberInId === "goal" && (
            <Choice
              label={i18n.t("Win at")}
              options={goals.map((length) => [length, String(length)] as const)}
              value={goal}
              onChange={(value) => options.patch({ goal: value })}
            />
          )}
          {hasPressLimit && (
            <Choice
              label={i18n.t("Per press")}
              options={([3000, 6000, 10_000, 0] as const).map(
                (ms) =>
                  [ms, ms ? i18n.t("{seconds} s", { seconds: ms / 1000 }) : i18n.t("No limit")] as const,
              )}
              value={pressLimitMs}
              onChange={(value) => options.patch({ pressLimitMs: value })}
            />
          )}
          {hasTurns && (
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
        </OptionsDialog>
      )}
    </StartScreen>
  );
}
