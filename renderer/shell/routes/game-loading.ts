import { signal } from "@preact/signals";
import { warmAudio } from "../../engine/sound/audio";
import { loadFonts } from "../../engine/text/language";
import type { Game, LoadedGame } from "../../ui/game/contract";
import { firstScreenShown } from "../../ui/loading";

const loaded = signal<Record<string, LoadedGame>>({});

export async function loadGame(game: Game): Promise<LoadedGame> {
  const [parts] = await Promise.all([game.load(), loadFonts()]);
  if (!loaded.peek()[game.id]) loaded.value = { ...loaded.peek(), [game.id]: parts };
  return parts;
}

/** Undefined until the game has loaded, which this starts. */
export function loadedGame(game: Game): LoadedGame | undefined {
  const parts = loaded.value[game.id];
  if (!parts) void loadGame(game);
  return parts;
}

/** Gets Pixi and the sound device ready while the player is on a game's start screen. */
export async function warmUp(): Promise<void> {
  await firstScreenShown();
  // WebKit has no idle callback.
  await new Promise((resolve) => (globalThis.requestIdleCallback ?? setTimeout)(resolve));
  await (await import("../../engine/drawing/stage")).warmStage();
  warmAudio();
}
