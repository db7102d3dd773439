import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { simon } from "..";
import { freshSeed } from "../../../engine/game-id";
import { ModePicker } from "../../../ui/game/mode-picker";
import { StartScreen } from "../../../ui/game/start-screen";
import { go } from "../../../ui/router";
import { Choice } from "../../../ui/widgets/choice";
import { goals, type SimonMode } from "../rules/game";
import { options, simonSaves } from "../saves";
import { begin } from "../session";
import { useAnyKey } from "./any-key";
import { helps } from "./help";

export function MenuScreen(): JSX.Element {
  const [mode, setMode] = useState<SimonMode>("classic");
  const { goal, players, pressLimitMs } = options.value;
  const play = (): void => begin({ game: "simon", mode, seed: freshSeed() });
  // A stray key must not throw away an unfinished game, so it continues that.
  useAnyKey(() => {
    if (!simonSaves.hasUnfinished) play();
    go("/simon/play");
  });

  return (
    <StartScreen game={simon} help={helps[mode]} onPlay={play}>
      <ModePicker game={simon} value={mode} onChange={setMode} />
      {mode === "1978" && (
        <>
          <Choice
            label="Win at"
            options={goals.map((length) => [length, String(length)] as const)}
            value={goal}
            onChange={(value) => options.patch({ goal: value })}
          />
          <Choice
            label="Per press"
            options={
              [
                [3000, "3 s"],
                [6000, "6 s"],
                [10_000, "10 s"],
                [0, "No limit"],
              ] as const
            }
            value={pressLimitMs}
            onChange={(value) => options.patch({ pressLimitMs: value })}
          />
        </>
      )}
      {mode === "party" && (
        <Choice
          label="People"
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
    </StartScreen>
  );
}
