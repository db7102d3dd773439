import type { Game } from "../../engine/game";
import type { GameId } from "../../engine/game-id";
import { loadGame } from "../loading";
import { go, route } from "../router";

let requests = 0;

/** Sets up a game and goes to it, unless the player has meanwhile asked for another or gone elsewhere. */
export async function startGame(game: Game, id: GameId, slot?: string): Promise<void> {
  const [request, askedOn] = [++requests, route.peek()];
  const isStillWanted = (): boolean => request === requests && askedOn === route.peek();
  const screens = await loadGame(game);
  if (isStillWanted()) await screens.begin(id, slot, isStillWanted);
  if (isStillWanted()) go(slot === undefined ? `/${game.id}/play` : `/${game.id}/play/${slot}`);
}
