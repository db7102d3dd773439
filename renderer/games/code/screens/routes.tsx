import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { code } from "..";
import { freshSeed } from "../../../engine/game-id";
import { ModePicker } from "../../../ui/game/mode-picker";
import { Playing } from "../../../ui/game/playing";
import { StartScreen } from "../../../ui/game/start-screen";
import type { CodeMode } from "../rules/game";
import { codeSaves } from "../saves";
import { begin, codeRules } from "../session";
import { helpFor } from "./help";
import { PlayScreen } from "./play-screen";
import "./screens.css";

export { createReplay } from "../replay";
export { begin };

export function Screen({ path: [screen, slot] }: { path: string[] }): JSX.Element {
  return screen === "play" ? (
    <Playing rules={codeRules} saves={codeSaves} slot={slot} View={PlayScreen} />
  ) : (
    <MenuScreen />
  );
}

function MenuScreen(): JSX.Element {
  const [mode, setMode] = useState<CodeMode>("classic");
  return (
    <StartScreen
      game={code}
      help={helpFor(mode)}
      onPlay={() => begin({ game: "code", mode, seed: freshSeed() })}
    >
      <ModePicker game={code} value={mode} onChange={setMode} />
    </StartScreen>
  );
}
