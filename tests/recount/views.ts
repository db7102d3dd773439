import assert from "node:assert/strict";
import { allPlayers, household } from "../../renderer/engine/players/players";
import { stampOn } from "../../renderer/engine/results/calendar";
import { daily } from "../../renderer/engine/results/daily";
import { putSavesInUse, savesInUse } from "../../renderer/engine/saves/save";
import { contestsIn, dailyContest, leadersOf } from "../../renderer/shell/household/contests";
import { newsAmong } from "../../renderer/shell/household/news";

const linesOf = ({ places }) =>
  places.map(({ player, text }) => [player.id, text, leadersOf(places).includes(player)]);

/** Node's own assertions, being far quicker in a loop this hot. `seen` hears of what has been worth checking. */
export async function checkEveryView(ledger, dates, seen) {
  const { game } = ledger;
  const [playing, members, today] = [savesInUse(), await household(), dates.at(-1)];
  const players = allPlayers().map(({ id }) => id);
  for (const viewer of players) {
    putSavesInUse({ ...playing, player: await playing.store.open(viewer) });

    const contests = contestsIn(game, members, today);
    const keys = contests.map(({ key }) => key);
    assert.ok(ledger.endings.every(({ owner, key }) => keys.includes(key) || !players.includes(owner)));
    for (const contest of contests) {
      assert.deepEqual(linesOf(contest), ledger.board(viewer, contest, players, today));
      const { played, won, best, helpedBest, bestTimeMs, recent } = game.recordOf(contest.key);
      assert.deepEqual(
        { played, won, best, helpedBest, bestTimeMs, recent },
        ledger.record(viewer, contest.key),
      );
      assert.equal(game.hasReplay(contest.key, "best"), best !== undefined);
      if (contest.places.some(({ isHidden }) => isHidden)) seen.add("hidden best");
    }

    for (const own of game.dailies?.slice(0, 1) ?? []) {
      const contest = { key: own.key, mode: game.modes.find(({ id }) => id === own.mode), date: today };
      const ranked = ledger.board(viewer, contest, players, today);
      const shown = linesOf(dailyContest({ ...own, game }, today, members));
      assert.deepEqual(shown.slice(0, ranked.length), ranked);
      // Whoever else has played it comes after, and leads nothing.
      assert.deepEqual(
        shown.slice(ranked.length).map(([player, , isLeader]) => [player, isLeader]),
        players
          .filter((each) => ledger.dailyOf(each, today) && !ledger.standing(each, contest))
          .map((each) => [each, false]),
      );
      for (const date of dates) {
        const ending = ledger.dailyOf(viewer, date);
        assert.equal(
          stampOn(daily.value, date, own.key),
          ending && (ending.daily.isLate ? "late" : "on-time"),
        );
      }
    }

    const news = newsAmong([game], members, today).map(({ overtaking: { by, key, date }, place }) =>
      [by, key, date, place.text].join(" "),
    );
    const due = ledger.news(viewer, players, today);
    assert.deepEqual([new Set(news), news.length], [due, due.size]);
    if (news.length > 0) seen.add("news");
  }
  putSavesInUse(playing);
}
