import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import type { Attempt } from "../../engine/attempts/attempt";
import { settings } from "../../engine/players/settings";
import { directionNamed, directions, turned } from "../../engine/rules/direction";
import { at } from "../../engine/rules/lists";
import { type RecordedTicks, TickRecorder } from "../../engine/rules/tick-recorder";
import { FixedClock } from "../../engine/time/fixed-clock";
import { readAction, type RiderAction } from "./controls";
import { FirstTips, type Tip } from "./first-tips";
import { describeRound, nameAt } from "./narration";
import { ComputerRiders } from "./riders/computer-riders";
import type { Question } from "./riders/jobs";
import type { Plan } from "./riders/plan";
import { SkippedRound, type PlayOn } from "./riders/skipped-round";
import { inputKinds, inputOf, type Match, withRound } from "./rules/match";
import { outcomeOf, type Round, tickMs } from "./rules/round";
import { type CyclesSetup, rivalIn, rivals } from "./rules/setup";
import { boostOff, boostOn, fire, type Order, tick } from "./rules/tick";
import { career } from "./saves";
import { Seating } from "./seating";
import type { CyclesScene } from "./view/scene";
import type { sounds } from "./view/sounds";

const countStepMs = 600;
const crashMs = 900;
const slowMotion = { ticks: 22, speed: 0.25 };
const gaugeTicks = 12;
const skippedTicksPerFrame = 150;
/** For a moment after the last person's crash, a press is still meant for riding. */
const skipGuardTicks = 20;

type Phase = "countdown" | "racing" | "crash" | "slow-motion" | "over";

export interface CyclesServices {
  scene: Pick<CyclesScene, "show" | "glide" | "showNames" | "toBoard" | "runAt">;
  sounds: Pick<typeof sounds, "countdown" | "engines">;
  isPluggedIn: (gamepad: number) => boolean;
  /** Undefined if the worker failed or was stopped. */
  plan: (question: Question) => Promise<Plan | undefined>;
  playOn: PlayOn;
  /** Whether the player has yet to finish a match with fuel. */
  isFirstMatch?: boolean;
}

export class CyclesDirector {
  /** Called when a key, a stick or a finger steers. */
  onHand?: () => void;
  readonly seating: Seating;
  readonly phase = signal<Phase>("countdown");
  readonly countdown = signal(3);
  readonly status = signal("");
  /** The round as the gauges show it, a few times a second. */
  readonly gauges;
  /** Whether every person is out, and the computers are riding on. */
  readonly canSkip = signal(false);
  readonly tip = signal<Tip | undefined>(undefined);
  private readonly firstTips: FirstTips | undefined;
  private skipped: SkippedRound | undefined;
  private isSkipping = false;
  private skipFromTick = 0;
  private engines: ReturnType<typeof sounds.engines> | undefined;
  private round: Round;
  private recent: Round[] = [];
  private readonly recorder = new TickRecorder(inputKinds);
  private orders: Order[] = [];
  private readonly boosting = new Set<number>();
  private phaseMs = 0;
  private readonly clock = new FixedClock(tickMs);
  private readonly computers: ComputerRiders;
  private readonly beatenBefore = career.value.beaten;

  constructor(
    readonly attempt: Attempt<CyclesSetup, Match, RecordedTicks>,
    private readonly services: CyclesServices,
  ) {
    this.round = attempt.state.round;
    this.gauges = signal(this.round);
    this.seating = new Seating(attempt.setup, services.isPluggedIn);
    this.computers = new ComputerRiders(attempt.setup.seats, services.plan);
    if (services.isFirstMatch && this.round.isArmed) this.firstTips = new FirstTips(this.seating.people);
    this.nextRound();
  }

  /** Whether this match has climbed the Career, which a rematch does not. */
  get hasWonPrize(): boolean {
    const rival = rivalIn(this.attempt.setup);
    return rival === rivals[this.beatenBefore] && career.value.beaten > this.beatenBefore;
  }

  run(): () => void {
    const stopFollowing = this.attempt.paused.subscribe((paused) => {
      this.stopEngines();
      this.services.scene.runAt(paused ? 0 : 1);
      // A key that is let go in another window never reports it.
      if (paused) this.boosting.clear();
      if (paused && this.phase.peek() === "racing") {
        this.save();
        this.enter("countdown");
      }
    });
    return () => {
      stopFollowing();
      this.stopEngines();
      this.skipped?.abandon();
      this.save();
    };
  }

  press(action: string, gamepad?: number): void {
    if (action !== "seat") this.route(action, gamepad, true);
    else if (gamepad !== undefined && this.phase.value === "countdown") this.changeSeat(gamepad);
  }

  hold(name: string, gamepad?: number): void {
    const read = readAction(name, gamepad !== undefined);
    if (read?.action !== "boost") return;
    const seat = this.seatOf(read.keySet, gamepad, false);
    if (seat !== undefined) this.boosting.add(seat);
  }

  release(action: string, gamepad?: number): void {
    this.route(action, gamepad, false);
  }

  /** Takes a direction as seen on screen. */
  command(seat: number, action: RiderAction, isDown: boolean, isTilt = false): void {
    const phase = this.phase.value;
    const direction = directionNamed(action);
    if (action === "boost") this.boosting[isDown ? "add" : "delete"](seat);
    if (!isDown || this.attempt.paused.value) return;
    if (direction !== undefined && !isTilt) this.onHand?.();
    if (phase === "slow-motion") this.nextRound();
    else if (this.canSkip.value) this.skip();
    else if (phase === "racing" && action.startsWith("turn")) this.turn(seat, action === "turnLeft" ? 3 : 1);
    else if (phase === "racing" && action === "fire") this.orders.push([seat, fire]);
    else if (direction !== undefined && (phase === "racing" || phase === "countdown")) {
      // Before the start only the latest choice counts, so that trying the keys does no harm.
      if (phase === "countdown") this.orders = this.orders.filter(([other]) => other !== seat);
      this.orders.push([seat, this.services.scene.toBoard(direction)]);
    }
  }

  skip(): void {
    this.isSkipping ||= this.canSkip.value && this.round.tick >= this.skipFromTick;
  }

  /** From the way that the cycle will be heading once its waiting turns are made. */
  private turn(seat: number, quarters: number): void {
    const { turns, heading } = at(this.round.riders, seat);
    const ordered = this.orders.flatMap(([other, command]) =>
      other === seat ? directions.filter((way) => way === command) : [],
    );
    this.orders.push([seat, turned([heading, ...turns, ...ordered].at(-1) ?? heading, quarters)]);
  }

  /** The countdown begins again, so that everyone can see who they now are. */
  private changeSeat(gamepad: number): void {
    this.seating.changeSeat(gamepad);
    this.orders = [];
    this.phaseMs = 0;
  }

  private route(name: string, gamepad: number | undefined, isDown: boolean): void {
    const read = readAction(name, gamepad !== undefined);
    if (!read) return;
    const seat = this.seatOf(read.keySet, gamepad, isDown);
    if (seat !== undefined) this.command(seat, read.action, isDown);
  }

  private seatOf(keySet: number, gamepad: number | undefined, mayTakeOne: boolean): number | undefined {
    return gamepad === undefined ? this.seating.ofKeys(keySet) : this.seating.ofGamepad(gamepad, mayTakeOne);
  }

  /** Returns whether there is more to show. */
  frame(deltaMs: number): boolean {
    const phase = this.phase.value;
    this.phaseMs += deltaMs;
    if (phase === "countdown") this.countDown();
    else if (phase === "crash" && this.phaseMs > crashMs) {
      if (this.isSkipping) this.nextRound();
      else this.enter("slow-motion");
    } else if (phase === "slow-motion") this.showAgainSlowly();
    else if (phase === "racing" && this.isSkipping) {
      for (let ticks = 0; ticks < skippedTicksPerFrame && this.step(); ticks++);
      this.services.scene.show(this.round);
    } else if (phase === "racing") {
      this.clock.advance(deltaMs * settings.value.gameSpeed, () => this.step());
      this.services.scene.glide(this.clock.share);
    }
    return this.phase.value !== "over";
  }

  private countDown(): void {
    const count = 3 - Math.floor(this.phaseMs / countStepMs);
    if (count === this.countdown.value) return;
    this.countdown.value = count;
    this.services.sounds.countdown(count);
    if (count > 0) return;
    this.enter("racing");
    this.status.value = i18n.t("Round {round}. Go", { round: this.attempt.state.roundNumber + 1 });
  }

  private nextOrders(): Order[] | undefined {
    if (this.skipped) return this.skipped.nextOrders();
    const { round } = this;
    const boosts = this.seating.people
      .filter((seat) => this.boosting.has(seat) !== at(round.riders, seat).isBoosting)
      .map((seat): Order => [seat, this.boosting.has(seat) ? boostOn : boostOff]);
    return [...this.orders.splice(0), ...boosts, ...this.computers.ordersBefore(round)];
  }

  private step(): boolean {
    const [before, orders] = [this.round, this.nextOrders()];
    if (!orders) return false;
    const round = (this.round = tick(before, orders));
    this.recorder.record(orders.map(inputOf));
    this.recent = [...this.recent.slice(-slowMotion.ticks), round];
    if (!this.isSkipping) {
      this.services.scene.show(round);
      (this.engines ??= this.services.sounds.engines(round.riders.length)).follow(round);
    }
    this.tip.value = this.firstTips?.follow(round);
    const outcome = outcomeOf(round);
    if (round.tick % gaugeTicks === 0 || round.events.length > 0) this.gauges.value = round;
    for (const { kind, seat } of round.events)
      if (kind === "out")
        this.status.value = i18n.t("{rider} is out", { rider: nameAt(this.attempt.setup, seat) });
    if (outcome === undefined) {
      this.thinkAhead(round);
      return true;
    }
    this.save();
    this.status.value = describeRound(outcome, this.attempt.state);
    this.enter("crash");
    return false;
  }

  private thinkAhead(round: Round): void {
    const { people } = this.seating;
    if (people.length === 0 || people.some((seat) => !at(round.riders, seat).isOut))
      return this.computers.think(round);
    if (this.skipped) return;
    this.skipped = new SkippedRound(round, this.services.playOn);
    this.skipFromTick = round.tick + skipGuardTicks;
    this.canSkip.value = true;
  }

  private stopEngines(): void {
    this.engines?.stop();
    this.engines = undefined;
  }

  private showAgainSlowly(): void {
    const position = (this.phaseMs * slowMotion.speed) / tickMs;
    const round = this.recent[Math.floor(position)] ?? this.round;
    this.services.scene.show(round);
    this.services.scene.glide(round === this.round ? 0 : position % 1);
    if (position > this.recent.length + slowMotion.ticks / 3) this.nextRound();
  }

  private nextRound(): void {
    const match = this.attempt.state;
    this.round = this.gauges.value = match.round;
    this.recent = [];
    this.orders = [];
    this.computers.reset();
    this.skipped = undefined;
    this.isSkipping = false;
    this.services.scene.show(this.round);
    if (match.winner === undefined) return this.enter("countdown");
    this.status.value = describeRound(match.winner, match);
    this.enter("over");
  }

  private enter(phase: Phase): void {
    this.phase.value = phase;
    this.phaseMs = 0;
    this.stopEngines();
    this.canSkip.value = phase === "racing" && this.skipped !== undefined;
    this.gauges.value = this.round;
    this.services.scene.showNames(phase === "countdown");
    if (phase !== "countdown") return;
    // One above the first count, so that the next frame sounds the first beep.
    this.countdown.value = 4;
    this.status.value = i18n.t("Round {round}. Get ready", { round: this.attempt.state.roundNumber + 1 });
    // A long first think also gets the riders' code compiled before the round needs every frame.
    this.computers.think(this.round, 3 * countStepMs);
  }

  private save(): void {
    const recorded = this.recorder.take();
    if (recorded) this.attempt.play(recorded, withRound(this.attempt.state, this.round));
  }
}
