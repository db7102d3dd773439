import type { Bookkeeping } from "../attempts/game-rules";
import type { Player } from "../players/players";
import { savesInUse } from "../saves/save";
import type { Recording } from "./result";

/** A player with their best game. */
export interface Holder<Setup, Move> {
  player: Player;
  score: number;
  recording: Recording<Setup, Move>;
}

export async function holdersOf<Setup, State, Move>(
  game: Bookkeeping<Setup, State, Move>,
  key: string,
  players: Player[],
): Promise<Holder<Setup, Move>[]> {
  const holders: Holder<Setup, Move>[] = [];
  for (const player of players) {
    const saves = await savesInUse().store.open(player.id);
    const score = saves.peek(game.formats.records)[key]?.best?.score;
    const recording = saves.peek(game.formats.replays)[key]?.best;
    if (score !== undefined && recording) holders.push({ player, score, recording });
  }
  const mode = holders[0] && game.identify(holders[0].recording.setup).mode;
  const order = game.modes.find(({ id }) => id === mode)?.lowerIsBetter ? 1 : -1;
  return holders.sort((a, b) => order * (a.score - b.score));
}
