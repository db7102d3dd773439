import { sum } from "../../renderer/engine/rules/lists";

const isUnaided = ({ hinted, helped, isKnown }) => !hinted && !helped && !isKnown;

/** What the arcade should show of one game, worked out afresh from a plain list of endings. */
export class Ledger {
  endings = [];
  /** Each time that one player went ahead of another, until it is dismissed. */
  passes = [];

  constructor({ game, tallies = {} }) {
    this.game = game;
    this.tallies = tallies;
  }

  /** A contest is `{ key, mode }`, with a `date` if it is a daily. */
  add(ending, players) {
    const { owner, key, mode, daily } = ending;
    const contests = [{ key, mode }, ...(daily ? [{ key: this.game.id, mode, date: daily.date }] : [])];
    const before = contests.map((contest) => this.standing(owner, contest)?.merit ?? -Infinity);
    this.endings.push(ending);
    for (const other of players.filter((each) => each !== owner)) {
      const contest = contests.find((each, index) => {
        const theirs = this.standing(other, each)?.merit;
        return before[index] <= theirs && theirs < this.standing(owner, each)?.merit;
      });
      if (contest) this.passes.push({ by: owner, to: other, contest });
    }
  }

  copy(from, to) {
    this.endings.push(
      ...this.endings.filter(({ owner }) => owner === from).map((each) => ({ ...each, owner: to })),
    );
  }

  endingsOf(owner, key) {
    return this.endings.filter((each) => each.owner === owner && each.key === key);
  }

  meritOf({ won, score, mode }) {
    return Number(won) * 1e6 + (mode.lowerIsBetter ? -score : score);
  }

  /** The earliest of the best. */
  bestOf(endings) {
    return endings
      .filter(({ score }) => score !== undefined)
      .sort((a, b) => this.meritOf(b) - this.meritOf(a))[0];
  }

  dailyOf(owner, date) {
    return this.endings.findLast((each) => each.owner === owner && each.daily?.date === date);
  }

  record(owner, key) {
    const endings = this.endingsOf(owner, key);
    const attempts = [...new Map(endings.map((each) => [each.attempt, each])).values()];
    const unaided = endings.filter(isUnaided);
    const [best, helpedBest] = [unaided, endings.filter((each) => each.helped && !each.isKnown)].map((some) =>
      this.bestOf(some),
    );
    const winTimes = unaided.filter(({ won }) => won).map(({ timeMs }) => timeMs);
    return {
      played: attempts.length,
      won: sum(attempts.map(({ won }) => Number(won))),
      best: best && { score: best.score, won: best.won },
      helpedBest: helpedBest && { score: helpedBest.score, won: helpedBest.won },
      bestTimeMs: winTimes.length > 0 ? Math.min(...winTimes) : undefined,
      recent: unaided.flatMap(({ score }) => score ?? []).slice(-60),
    };
  }

  /** `secretOf` is the date of the daily that its number would give away. */
  standing(owner, { key, mode, date }) {
    if (date) {
      const ending = this.dailyOf(owner, date);
      const holdsPlace = ending?.score !== undefined && isUnaided(ending) && !ending.daily.isLate;
      return holdsPlace
        ? { merit: this.meritOf(ending), text: mode.describe(ending.score), secretOf: date }
        : undefined;
    }
    const endings = this.endingsOf(owner, key);
    if (mode.tally) {
      const count = this.tallies[mode.id](endings.filter(({ won, isKnown }) => won && !isKnown));
      return count > 0 ? { merit: count, text: mode.tally.describe(count) } : undefined;
    }
    const best = this.bestOf(endings.filter(isUnaided));
    return best && { merit: this.meritOf(best), text: mode.describe(best.score), secretOf: best.daily?.date };
  }

  textFor(viewer, { text, secretOf }, today) {
    return secretOf === today && !this.dailyOf(viewer, today) ? "Play it to see" : text;
  }

  /** Those who hold a place, the best first, as `[player, text, isLeader]`. */
  board(viewer, contest, players, today) {
    const places = players
      .flatMap((player) => {
        const standing = this.standing(player, contest);
        return standing ? [{ player, ...standing }] : [];
      })
      .sort((a, b) => b.merit - a.merit);
    return places.map((place) => [
      place.player,
      this.textFor(viewer, place, today),
      place.merit === places[0].merit,
    ]);
  }

  /** As "player key date text", each once. */
  news(viewer, players, today) {
    const lines = this.passes.flatMap(({ by, to, contest }) => {
      const theirs = to === viewer && players.includes(by) && this.standing(by, contest);
      return theirs && theirs.merit > this.standing(viewer, contest).merit
        ? [by, contest.key, contest.date, this.textFor(viewer, theirs, today)].join(" ")
        : [];
    });
    return new Set(lines);
  }

  dismiss(viewer, { key, date }) {
    this.passes = this.passes.filter(
      ({ to, contest }) => to !== viewer || contest.key !== key || contest.date !== date,
    );
  }
}
