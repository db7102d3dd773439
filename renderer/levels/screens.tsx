import type { ComponentType, JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { ArcadeGames } from "../ui/game/arcade-games";
import { EditorScreen } from "./editor/editor-screen";
import { type LevelKind, loadLevelKinds } from "./level-kind";
import { MyLevelsScreen } from "./library/my-levels-screen";
import { ShelfScreen } from "./library/shelf-screen";
import "./editor/editor.css";
import "./library/my-levels.css";

function withKinds(Screen: ComponentType<{ kinds: readonly LevelKind[] }>): () => JSX.Element | null {
  return function KindLoader() {
    const games = useContext(ArcadeGames);
    const [kinds, setKinds] = useState<LevelKind[]>();
    useLayoutEffect(() => void loadLevelKinds(games).then(setKinds), []);
    useLayoutEffect(() => () => kinds?.forEach((kind) => kind.stopChecking()), [kinds]);
    return kinds ? <Screen kinds={kinds} /> : null;
  };
}

/** By the last part of their routes. */
export const levelScreens = {
  editor: withKinds(EditorScreen),
  mine: withKinds(MyLevelsScreen),
  shelf: withKinds(ShelfScreen),
};
