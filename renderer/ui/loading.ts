import { type Signal, signal } from "@preact/signals";
import type { Game, GameScreens } from "../engine/game";

let fonts: Promise<unknown> | undefined;

/** A canvas does not wait for a typeface, so anything that paints text waits for this. */
export function loadFonts(): Promise<unknown> {
  return (fonts ??= Promise.allSettled([...document.fonts].map((font) => font.load())));
}

const loaded: Signal<Record<string, GameScreens>> = signal({});

export async function loadGame(game: Game): Promise<GameScreens> {
  const [screens] = await Promise.all([game.load(), loadFonts()]);
  if (!loaded.peek()[game.id]) loaded.value = { ...loaded.peek(), [game.id]: screens };
  return screens;
}

/** Undefined until the game has loaded, which this starts. */
export function screensOf(game: Game): GameScreens | undefined {
  const screens = loaded.value[game.id];
  if (!screens) void loadGame(game);
  return screens;
}

/** Gets Pixi and the games ready while the player is still choosing. */
export function warmUp(games: readonly Game[]): void {
  requestIdleCallback(async () => {
    await (await import("../engine/drawing/stage")).warmStage();
    for (const game of games) await loadGame(game);
  });
}
