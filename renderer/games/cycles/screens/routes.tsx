import type { JSX } from "preact";
import { Playing } from "../../../ui/game/playing";
import { cyclesSaves } from "../saves";
import { cyclesRules } from "../session";
import { MenuScreen } from "./menu-screen";
import { PlayScreen } from "./play-screen";
import "./screens.css";

export { createReplay } from "../replay";
export { begin } from "../session";

export function Screen({ path: [screen, slot] }: { path: string[] }): JSX.Element {
  return screen === "play" ? (
    <Playing rules={cyclesRules} saves={cyclesSaves} slot={slot} View={PlayScreen} />
  ) : (
    <MenuScreen />
  );
}
