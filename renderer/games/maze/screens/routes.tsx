import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Playing } from "../../../ui/game/playing";
import { EditorScreen } from "../editor/editor-screen";
import { MyLevelsScreen } from "../editor/my-levels-screen";
import { draft, mazeSaves } from "../saves";
import { mazeRules } from "../session";
import { thinker } from "../thinker";
import { MapScreen } from "./map-screen";
import { MenuScreen } from "./menu-screen";
import { PlayScreen } from "./play-screen";
import "./screens.css";
import "./map.css";
import "../editor/editor.css";

export { createReplay } from "../replay";
export { begin, openFile } from "../begin";

export function Screen({ path: [screen, slot] }: { path: string[] }): JSX.Element {
  useEffect(() => () => thinker.stop(), []);
  // Keyed, so that another level in the editor starts with its own undo history.
  if (screen === "editor") return <EditorScreen key={draft.value.id} />;
  if (screen === "mine") return <MyLevelsScreen />;
  if (screen === "play") return <Playing rules={mazeRules} saves={mazeSaves} slot={slot} View={PlayScreen} />;
  if (screen === "map") return <MapScreen />;
  return <MenuScreen />;
}
