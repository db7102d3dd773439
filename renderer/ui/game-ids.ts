import type { GameId } from "../engine/game-id";
import { games } from "../shell/games";
import { startGame } from "./game/start-game";

/** Any game's ID opens from any game's screen. Rejects with a message for the player. */
export async function openGameId(id: GameId): Promise<void> {
  const game = games.find((each) => each.id === id.game);
  if (!game) throw new Error(`There is no game called “${id.game}”.`);
  await startGame(game, id);
}
