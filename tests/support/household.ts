import { allPlayers, currentPlayer, household, switchPlayer } from "../../renderer/engine/players/players";
import { games } from "../../renderer/shell/games";
import { contestsIn, dailyContest, leadersOf } from "../../renderer/shell/household/contests";
import { newsAmong } from "../../renderer/shell/household/news";

/** Lets an ending reach the other players' saves. */
export const afterEnding = () => new Promise(setImmediate);

export const idOf = (name) => allPlayers().find((player) => player.name === name).id;

export async function become(name) {
  await afterEnding();
  await switchPlayer(idOf(name));
}

/** As the board lists them, with a star for each leader. */
export const linesOf = ({ places }) =>
  places.map(
    ({ player, text }) => `${leadersOf(places).includes(player) ? "★ " : ""}${player.name}: ${text}`,
  );

export async function boardOf(game, key, today = "2027-02-03") {
  await afterEnding();
  return linesOf(contestsIn(game, await household(), today).find((contest) => contest.key === key));
}

export async function dailyBoardOf(game, today) {
  await afterEnding();
  return linesOf(dailyContest({ ...game.dailies[0], game }, today, await household()));
}

/** What the launcher has to tell this player. */
export async function newsOf(name, today = "2027-02-03") {
  const playing = currentPlayer().name;
  await become(name);
  const news = newsAmong(games, await household(), today);
  await become(playing);
  return news.map(({ place, contest }) => `${place.player.name}, ${contest}: ${place.text}`);
}
