import type { JSX } from "preact";
import { Playing } from "../../../ui/game/playing";
import { mazeSaves } from "../saves";
import { mazeRules } from "../session";
import { MapScreen } from "./map-screen";
import { MenuScreen } from "./menu-screen";
import { PlayScreen } from "./play-screen";
import "./screens.css";

export { begin, openFile } from "../begin";

export function Screen({ path: [screen, slot] }: { path: string[] }): JSX.Element {
  if (screen === "play") return <Playing rules={mazeRules} saves={mazeSaves} slot={slot} View={PlayScreen} />;
  if (screen === "map") return <MapScreen />;
  return <MenuScreen />;
}
