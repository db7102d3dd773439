import type { JSX } from "preact";
import type { ScreenProps } from "../../../ui/game/contract";
import { ModePicker } from "../../../ui/game/mode-picker";
import { StartScreen } from "../../../ui/game/start-screen";
import { codeModes, type CodeSetup } from "../rules/game";
import { options } from "../saves";
import { helpFor } from "./help";

export function MenuScreen({ game }: ScreenProps<CodeSetup>): JSX.Element {
  const { mode } = options.value;
  return (
    <StartScreen game={game} help={helpFor(mode)} onPlay={() => void game.startFresh(mode)}>
      <ModePicker
        game={game}
        ids={codeModes}
        value={mode}
        onChange={(chosen) => options.patch({ mode: chosen })}
      />
    </StartScreen>
  );
}
