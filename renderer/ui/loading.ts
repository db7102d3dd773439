import { type Signal, signal } from "@preact/signals";
import { warmAudio } from "../engine/audio";
import type { Game, GameScreens } from "../engine/game";

let fonts: Promise<unknown> | undefined;
let firstScreen: Promise<unknown> | undefined;

/** A canvas does not wait for a typeface, so anything that paints text waits for this. */
export function loadFonts(): Promise<unknown> {
  return (fonts ??= Promise.allSettled([...document.fonts].map((font) => font.load())));
}

/** Resolves once the first screen can be read and used. Pictures and games load after it, not in its way. */
export function firstScreenShown(): Promise<unknown> {
  return (firstScreen ??= loadFonts().then(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
  ));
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
export async function warmUp(games: readonly Game[]): Promise<void> {
  await firstScreenShown();
  await Promise.all(games.map((game) => game.loadCover()));
  await new Promise((resolve) => requestIdleCallback(resolve));
  await (await import("../engine/drawing/stage")).warmStage();
  for (const game of games) await loadGame(game);
  warmAudio();
}
