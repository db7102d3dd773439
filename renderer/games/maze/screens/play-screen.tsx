import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { maze } from "..";
import { capitalised } from "../../../engine/words";
import { bindingOf } from "../../../input/controls";
import { device } from "../../../input/device";
import { GameFrame } from "../../../ui/game/game-frame";
import { Keys } from "../../../ui/game/how-to-play";
import { menuOf } from "../../../ui/game/playing";
import { Button } from "../../../ui/widgets/button";
import type { IconName } from "../../../ui/widgets/icon";
import { Picture } from "../../../ui/widgets/picture";
import { idOf, menuFor } from "../begin";
import { controls } from "../controls";
import { MazeDirector } from "../director";
import { statusOf } from "../narration";
import type { MazeSetup } from "../rules/setup";
import type { MazeSession } from "../session";
import { paintWalker } from "../view/hedgehog";
import { worldFor } from "../view/scene";
import { worldNames, worldOf } from "../worlds";
import { Ending } from "./ending";
import { help, tileTips } from "./help";
import { TiltPanel } from "./tilt-panel";

function subtitleOf({ mode, seed }: MazeSetup): string {
  if (mode === "campaign") return `${worldNames[worldOf(seed)]}, level ${Number(seed.slice(2))}`;
  return mode === "board" ? "" : capitalised(mode);
}

export function PlayScreen({ session }: { session: MazeSession }): JSX.Element {
  const director = useMemo(() => new MazeDirector(session), [session]);
  const { setup, state, log } = session;
  const menu = menuOf(session, menuFor(setup));
  const tool = (action: keyof typeof controls.actions, icon: IconName, disabled = false): JSX.Element => (
    <Button
      icon={icon}
      shortcut={bindingOf(controls, action)}
      disabled={disabled}
      onClick={() => director.press(action)}
    >
      {controls.actions[action].label}
    </Button>
  );

  return (
    <GameFrame
      game={maze}
      help={help}
      director={director}
      id={idOf(setup)}
      title={setup.name}
      subtitle={subtitleOf(setup)}
      status={statusOf(state, director.news.value)}
      back={menu}
      class={`world-${worldFor(setup) % worldNames.length} ${director.note.value.length > 90 ? "long-status" : ""}`}
      onSwipe={director.steer}
      overlay={
        state.outcome !== "playing" && !director.isSliding.value && <Ending director={director} menu={menu} />
      }
    >
      <div class={`sheet figure ${state.movesLeft <= 1 && state.outcome !== "solved" ? "running-out" : ""}`}>
        <strong>{state.movesLeft}</strong>
        <span>to go · {setup.par === null ? "no solution" : `par ${setup.par}`}</span>
      </div>
      <div class="tools">
        {tool("undo", "undo", log.moves.length === 0)}
        {tool("redo", "redo", log.undone.length === 0)}
        {tool("restart", "restart", log.moves.length === 0)}
        {tool("hint", "hint", state.outcome === "solved")}
        {tool("describe", "eye", state.outcome !== "playing")}
      </div>
      <div class="asides">
        <TiltPanel director={director} />
        {director.note.value ? (
          <p class="sheet note" aria-hidden="true">
            {director.note.value}
          </p>
        ) : (
          <Tips setup={setup} />
        )}
        <Picture paint={paintWalker} />
      </div>
    </GameFrame>
  );
}

function Tips({ setup }: { setup: MazeSetup }): JSX.Element {
  const usesPointer = device.value === "touch" || device.value === "mouse";
  return (
    <ul class="sheet tips">
      <li>
        {device.value !== "touch" && <Keys controls={controls} actions={["up", "left", "down", "right"]} />}
        {usesPointer ? (device.value === "touch" ? "Swipe to slide" : "or drag") : "to slide"}
      </li>
      {tileTips
        .filter(({ pattern }) => pattern.test(setup.board.tiles))
        .map(({ paint, text }) => (
          <li key={text}>
            <Picture paint={paint} /> {text}
          </li>
        ))}
    </ul>
  );
}
