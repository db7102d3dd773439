import { untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { savesInUse } from "../../engine/saves/save";
import { type Game, type LoadedGame, pathOf } from "../../ui/game/contract";
import { playRoute, routeNameOf } from "../../ui/game/play-route";
import { redirect } from "../../ui/router";
import { recallInTab, rememberInTab } from "../../ui/tab-memory";
import { loadedGame } from "./game-loading";
import { ReplayScreen } from "./replay-screen";

/** The game whose path a route starts with, and the rest of the route. One path may lie inside another. */
export function gameAt(games: readonly Game[], route: string[]): { game: Game; rest: string[] } | undefined {
  for (let length = route.length; length > 0; length--) {
    const game = games.find((each) => pathOf(each) === `/${route.slice(0, length).join("/")}`);
    if (game) return { game, rest: route.slice(length) };
  }
  return undefined;
}

/** The routes that every game has, and its own. `path` follows the game's own path. */
export function GameRoutes({ game, path }: { game: Game; path: string[] }): JSX.Element | null {
  const loaded = loadedGame(game);
  useEffect(() => loaded?.leave, [loaded]);
  if (!loaded) return null;
  const [screen, name, which] = path;
  if (screen === "play")
    return <PlayRoute key={savesInUse().player.owner} game={game} loaded={loaded} name={name} />;
  if (screen !== "replay") return loaded.screen(screen);
  return (
    <ReplayScreen
      game={game}
      loaded={loaded}
      recordKey={name ?? ""}
      which={which === "best" ? which : "last"}
    />
  );
}

/** Shows a saved attempt. Starting, continuing and coming back from a crash are all this. */
function PlayRoute({
  game,
  loaded,
  name,
}: {
  game: Game;
  loaded: LoadedGame;
  name?: string;
}): JSX.Element | null {
  const path = playRoute(game, name);
  const remembered = recallInTab(path);
  const attemptId = useMemo(() => {
    const candidates = untracked(() => game.attempts()).filter(
      ({ purpose }) => routeNameOf(purpose) === name,
    );
    return (candidates.find(({ id }) => id === remembered) ?? candidates[0])?.id;
  }, [path, remembered]);
  const screen = useMemo(
    () => untracked(() => (attemptId ? loaded.playScreen(attemptId) : undefined)),
    [attemptId],
  );
  useEffect(() => (attemptId ? rememberInTab(path, attemptId) : redirect(pathOf(game))), [attemptId]);
  return screen ?? null;
}
