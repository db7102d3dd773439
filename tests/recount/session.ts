import { expect, vi } from "vitest";
import { isCounted, purposeOfRetry } from "../../renderer/engine/attempts/purpose";
import {
  addPlayer,
  allPlayers,
  currentPlayer,
  household,
  loadSaves,
  removePlayer,
  switchPlayer,
} from "../../renderer/engine/players/players";
import { settings } from "../../renderer/engine/players/settings";
import { announcements } from "../../renderer/engine/results/announcements";
import { daysBefore } from "../../renderer/engine/results/daily-history";
import { sum } from "../../renderer/engine/rules/lists";
import { Random } from "../../renderer/engine/rules/random";
import { savesInUse } from "../../renderer/engine/saves/save";
import { host as page } from "../../renderer/host/host";
import { games } from "../../renderer/shell/games";
import { dismissNews, newsAmong } from "../../renderer/shell/household/news";
import { exportPlayer, importPlayer } from "../../renderer/shell/settings/player-transfer";
import { manualClock, tableFor } from "../support/arcade";
import { memoryHost, warnings } from "../support/saves";
import { Ledger } from "./ledger";

const kinds = ["play", "play", "play", "play", "play", "shared", "shared", "practice", "test"];
const ids = () => allPlayers().map(({ id }) => id);

/** Does each step both to the arcade and to a plain model of its attempts, which keeps the ledger. */
export class Session {
  host = memoryHost();
  dates = ["2027-01-30", "2027-01-31"];
  /** By owner and ID. */
  models = new Map();

  constructor(subject, seen) {
    Object.assign(this, subject, { seen, ledger: new Ledger(subject) });
  }

  async begin() {
    announcements.value = [];
    await loadSaves(this.host);
    await addPlayer("Bo");
    this.sitDown();
    await this.open(0);
  }

  sitDown() {
    this.table = tableFor(
      this.game,
      this.rules,
      manualClock(() => this.dates.at(-1)),
    );
  }

  modelOf(id) {
    return this.models.get(`${currentPlayer().id} ${id}`);
  }

  show(id) {
    this.attempt = this.table.show(id);
    this.model = this.modelOf(id);
  }

  enter(setup, purpose) {
    this.table.leave();
    const replaced = this.table.list.replacedBy(setup, purpose);
    if (replaced) this.abandon(this.modelOf(replaced.id));
    const [owner, id] = [currentPlayer().id, this.table.list.open(setup, purpose)];
    const seats = (this.game.id === "cycles" ? setup.players : undefined)
      ?.filter((player) => player.id)
      .map((player) => [player.seat, player.id]);
    expect(new Map(seats?.map(([seat, player]) => [player, seat])).size).toBe(seats?.length ?? 0);
    if (!this.modelOf(id))
      this.models.set(`${owner} ${id}`, {
        id,
        owner,
        setup,
        purpose,
        seats,
        openedOn: this.dates.at(-1),
        timeMs: 0,
        moves: [],
      });
    this.show(id);
  }

  end(model, outcome) {
    const { owner, setup, purpose, state, hinted, seats } = model;
    model.hasEnded = true;
    if (!isCounted(purpose)) return;
    const mode = this.game.modes.find(({ id }) => id === setup.mode);
    const ending = {
      attempt: model.id,
      key: setup.courseId ?? mode.id,
      mode,
      setup,
      state,
      hinted,
      helped: model.wasSlowed || "stabilised" in setup,
      isKnown: mode.hasSecret && purpose.kind === "shared",
      timeMs: this.rules.durationMs ? Math.round(sum(model.moves.map(this.rules.durationMs))) : model.timeMs,
      daily: purpose.date && { date: purpose.date, isLate: model.begunOn > purpose.date },
    };
    const outcomeAt = (seat) => ({
      won: state.winner === seat,
      score: state.winner === seat ? setup.target - state.scores[1 - seat] : undefined,
    });
    const shares = seats?.map(([seat, player]) => ({ owner: player, ...outcomeAt(seat) })) ?? [
      { owner, ...outcome },
    ];
    for (const share of shares)
      if (ids().includes(share.owner)) this.ledger.add({ ...ending, ...share }, ids());

    const reached = {
      win: outcome.won,
      loss: !outcome.won,
      helped: ending.helped,
      "by ID": purpose.kind === "shared",
      "opened on its day and begun late": ending.daily?.isLate && model.openedOn === purpose.date,
      imported: model.isImported,
      "another's seat": shares.some((share) => share.owner !== owner),
      "imported seat": model.isImported && seats?.length > 0,
    };
    for (const [name, isSo] of Object.entries(reached)) if (isSo) this.seen.add(name);
  }

  abandon(model) {
    if (model.seats) model.hasEnded = true;
    else if (model.begunOn && !this.rules.outcome(model.state))
      this.end(model, { won: false, score: this.rules.scoreSoFar?.(model.state) });
  }

  follow() {
    const { model, attempt } = this;
    Object.assign(model, { state: attempt.state, moves: [...attempt.log.moves] });
    if (model.moves.length === 0) model.wasSlowed = false;
  }

  // The steps. Each takes a number from which to draw its choices.

  move(draw) {
    const { model, attempt } = this;
    if (attempt.paused.value || attempt.outcome || !attempt.play(this.moveFor(attempt.state, draw))) return;
    this.follow();
    if (this.rules.hasBegun?.(attempt.state) ?? true) model.begunOn ??= this.dates.at(-1);
    model.wasSlowed ||= this.isTimed && settings.value.gameSpeed < 1;
    if (attempt.outcome) this.end(model, attempt.outcome);
  }

  async finish(draw) {
    if (this.attempt.outcome) await this.open(draw);
    this.attempt.paused.value = false;
    const random = new Random(String(draw));
    for (let count = 0; count < 60; count++) this.move(random.below(420));
  }

  undo() {
    if (this.hasUndo && this.attempt.undo()) this.follow();
  }

  rewind() {
    if (this.hasRewind) this.attempt.rewind();
    this.follow();
  }

  hint() {
    if (this.attempt.outcome || !this.hasHints) return;
    this.attempt.markHinted();
    this.model.hinted = true;
  }

  pause(draw) {
    this.attempt.paused.value = draw % 3 === 0;
  }

  wait(draw) {
    this.table.clock.pass(draw * 100);
    if (!this.attempt.paused.value && !this.attempt.outcome) this.model.timeMs += draw * 100;
  }

  async open(draw) {
    const setup = this.setups[draw % this.setups.length];
    if (typeof setup === "function") this.enter(await setup(draw), { kind: "play" });
    else this.enter(setup, { kind: kinds[Math.floor(draw / 7) % kinds.length] });
  }

  async openDaily(draw) {
    const date = this.dates.at(draw % 4 === 0 ? -2 : -1);
    if (!this.dailyOn) return this.open(draw);
    const isPlayed = this.ledger.dailyOf(currentPlayer().id, date);
    return this.enter(this.dailyOn(date), isPlayed ? { kind: "practice" } : { kind: "daily", date });
  }

  comeBack(draw) {
    const listed = this.game.attempts();
    this.show(this.table.list.bringForward(listed[draw % listed.length].id));
  }

  retry() {
    this.enter(this.attempt.setup, purposeOfRetry(this.attempt.purpose));
  }

  async giveUp(draw) {
    this.abandon(this.model);
    this.table.list.giveUp(this.model.id);
    await this.open(draw);
  }

  speed(draw) {
    settings.patch({ gameSpeed: draw % 2 === 0 ? 0.5 : 1 });
  }

  nextDay() {
    this.dates.push(daysBefore(this.dates.at(-1), -1));
  }

  async switchPlayer(draw) {
    this.table.leave();
    await switchPlayer(ids()[draw % ids().length]);
    this.sitDown();
    await (draw % 5 < 2 ? this.openDaily(draw) : this.open(draw));
  }

  /** Exports the current player and imports them, and the new player goes on with the same game. */
  async transfer() {
    const from = currentPlayer().id;
    if (ids().length === 3) return;
    this.table.leave();
    this.host.isFull = false;
    const request = vi.spyOn(page, "request").mockResolvedValue(true);
    await exportPlayer(games);
    request.mockResolvedValue({ name: "player.json", text: request.mock.lastCall[1].text });
    await importPlayer(games);
    const owner = currentPlayer().id;
    expect(owner, warnings().join()).not.toBe(from);
    this.ledger.copy(from, owner);
    for (const model of [...this.models.values()].filter((each) => each.owner === from)) {
      const seats = model.seats?.flatMap(([seat, player]) => (player === from ? [[seat, owner]] : []));
      this.models.set(`${owner} ${model.id}`, { ...model, owner, seats, isImported: true });
    }
    this.sitDown();
    this.show(this.model.id);
  }

  async remove(draw) {
    if (ids().length === 3) await removePlayer(ids().filter((id) => id !== currentPlayer().id)[draw % 2]);
  }

  async dismiss() {
    const [news] = newsAmong([this.game], await household(), this.dates.at(-1));
    if (!news) return;
    dismissNews(news);
    this.ledger.dismiss(currentPlayer().id, news.overtaking);
  }

  fullDisk(draw) {
    this.host.isFull = draw % 2 === 0;
  }

  async relaunch() {
    this.table.leave();
    this.host.isFull = false;
    await savesInUse().store.flush();
    await loadSaves(this.host);
    this.sitDown();
    this.show(this.model.id);
  }

  /** Attempts with progress that have been neither counted nor kept. */
  async lost() {
    const listed = (await household()).flatMap(({ player, read }) =>
      read(this.game.formats[0]).map(({ id }) => `${player.id} ${id}`),
    );
    return [...this.models].filter(
      ([name, { owner, purpose, begunOn, hasEnded }]) =>
        ids().includes(owner) && isCounted(purpose) && begunOn && !hasEnded && !listed.includes(name),
    );
  }
}
