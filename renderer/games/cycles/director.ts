import { signal } from "@preact/signals";
import { directionNamed } from "../../engine/direction";
import { requestFrame } from "../../engine/drawing/frames";
import { FixedClock } from "../../engine/fixed-clock";
import { at } from "../../engine/lists";
import { settings } from "../../engine/settings";
import { Thinker } from "../../engine/thinker";
import type { Director } from "../../ui/game/game-frame";
import { playAnother } from "../../ui/game/playing";
import type { RiderAction } from "./controls";
import { Crew, type Question } from "./riders/computer-riders";
import type { Plan } from "./riders/plan";
import { record, type Stretch } from "./rules/match";
import { describeRound, riderNames } from "./narration";
import { outcomeOf, type Round, tickMs } from "./rules/round";
import { boostOff, boostOn, fire, type Order, tick } from "./rules/tick";
import { cyclesSaves } from "./saves";
import { Seating } from "./seating";
import type { CyclesSession } from "./session";
import { startMusic } from "./view/music";
import { CyclesScene } from "./view/scene";
import { sounds } from "./view/sounds";

const countStepMs = 600;
const crashMs = 900;
const slowMotion = { ticks: 22, speed: 0.25 };
const gaugeTicks = 12;

type Phase = "countdown" | "racing" | "crash" | "slow-motion" | "over";

export class CyclesDirector implements Director {
  readonly scene: CyclesScene;
  readonly seating: Seating;
  readonly paused = signal(false);
  readonly phase = signal<Phase>("countdown");
  readonly count = signal(3);
  readonly status = signal("");
  /** The round as the gauges show it, a few times a second. */
  readonly gauges;
  private round: Round;
  private recent: Round[] = [];
  private stretch: Stretch = { ticks: 0, orders: [] };
  private orders: Order[] = [];
  private readonly boosting = new Set<number>();
  private phaseMs = 0;
  private readonly clock = new FixedClock(tickMs);
  private readonly thinker = new Thinker<Question, Plan>(
    () => new Worker(new URL("./riders/worker.ts", import.meta.url), { type: "module" }),
  );
  private readonly crew: Crew;

  constructor(readonly session: CyclesSession) {
    this.round = session.state.round;
    this.gauges = signal(this.round);
    this.seating = new Seating(session.setup);
    this.crew = new Crew(session.setup.seats, (question) => this.thinker.ask(question));
    this.scene = new CyclesScene(this.round);
    this.scene.onFrame = (deltaMs) => this.frame(deltaMs);
    this.nextRound();
  }

  run(): () => void {
    let stopMusic: (() => void) | undefined;
    const save = (): void => this.save();
    const stopFollowing = this.paused.subscribe((paused) => {
      stopMusic?.();
      stopMusic = paused ? undefined : startMusic();
      this.scene.timeScale = paused ? 0 : 1;
      // A key that is let go in another window never reports it.
      this.boosting.clear();
      if (paused && this.phase.peek() === "racing") {
        this.save();
        this.enter("countdown");
      }
      requestFrame();
    });
    addEventListener("pagehide", save);
    return () => {
      removeEventListener("pagehide", save);
      stopFollowing();
      stopMusic?.();
      this.thinker.stop();
      // After a restart the slot belongs to the new match.
      if (cyclesSaves.slots.value[this.session.slot]?.setup === this.session.setup) this.save();
    };
  }

  press(action: string, gamepad?: number): void {
    this.route(action, gamepad, true);
  }

  release(action: string, gamepad?: number): void {
    this.route(action, gamepad, false);
  }

  /** Takes a direction as seen on screen. */
  command(seat: number, action: RiderAction, isDown: boolean): void {
    const phase = this.phase.value;
    const direction = directionNamed(action);
    if (action === "boost") this.boosting[isDown ? "add" : "delete"](seat);
    if (!isDown || this.paused.value) return;
    if (phase === "slow-motion") this.nextRound();
    else if (phase === "racing" && action === "fire") this.orders.push([seat, fire]);
    else if (direction !== undefined && (phase === "racing" || phase === "countdown")) {
      // Before the start only the latest choice counts, so that trying the keys does no harm.
      if (phase === "countdown") this.orders = this.orders.filter(([other]) => other !== seat);
      this.orders.push([seat, this.scene.toBoard(direction)]);
    }
  }

  restart(): void {
    playAnother(this.session);
  }

  private route(name: string, gamepad: number | undefined, isDown: boolean): void {
    const [action, keySet] = name.split("-");
    if (keySet === undefined) return;
    const seat =
      gamepad === undefined ? this.seating.ofKeys(Number(keySet)) : this.seating.ofGamepad(gamepad, isDown);
    if (seat !== undefined) this.command(seat, action as RiderAction, isDown);
  }

  /** Returns whether there is more to show. */
  private frame(deltaMs: number): boolean {
    const phase = this.phase.value;
    this.phaseMs += deltaMs;
    if (phase === "countdown") this.countDown();
    else if (phase === "crash" && this.phaseMs > crashMs) this.enter("slow-motion");
    else if (phase === "slow-motion") this.showAgainSlowly();
    else if (phase === "racing") {
      this.clock.advance(deltaMs * settings.value.gameSpeed, () => this.step());
      this.scene.glide(this.clock.share);
    }
    return this.phase.value !== "over";
  }

  private countDown(): void {
    const count = 3 - Math.floor(this.phaseMs / countStepMs);
    if (count === this.count.value) return;
    this.count.value = count;
    sounds.count(count);
    if (count > 0) return;
    this.enter("racing");
    this.status.value = `Round ${this.session.state.roundNumber + 1}. Go`;
  }

  private step(): boolean {
    const before = this.round;
    const boosts = this.seating.people
      .filter((seat) => this.boosting.has(seat) !== at(before.riders, seat).isBoosting)
      .map((seat): Order => [seat, this.boosting.has(seat) ? boostOn : boostOff]);
    const orders = [...this.orders.splice(0), ...boosts, ...this.crew.ordersBefore(before)];
    const round = (this.round = tick(before, orders));
    record(this.stretch, orders);
    this.recent = [...this.recent.slice(-slowMotion.ticks), round];
    this.scene.show(round);

    const outcome = outcomeOf(round);
    if (round.tick % gaugeTicks === 0 || round.events.length > 0) this.gauges.value = round;
    for (const { kind, seat } of round.events)
      if (kind === "out") this.status.value = `${at(riderNames, seat)} is out`;
    if (outcome === undefined) {
      this.crew.think(round);
      return true;
    }
    this.save();
    this.status.value = describeRound(outcome, this.session.state);
    this.enter("crash");
    return false;
  }

  private showAgainSlowly(): void {
    const position = (this.phaseMs * slowMotion.speed) / tickMs;
    const round = this.recent[Math.floor(position)] ?? this.round;

    this.scene.show(round);
    this.scene.glide(round === this.round ? 0 : position % 1);
    if (position > this.recent.length + slowMotion.ticks / 3) this.nextRound();
  }

  private nextRound(): void {
    const match = this.session.state;
    this.round = this.gauges.value = match.round;
    this.recent = [];
    this.orders = [];
    this.crew.reset();
    this.scene.show(this.round);
    if (match.winner === undefined) return this.enter("countdown");
    this.status.value = describeRound(match.winner, match);
    this.enter("over");
  }

  private enter(phase: Phase): void {
    this.phase.value = phase;
    this.phaseMs = 0;
    this.scene.showNames(phase === "countdown" ? this.session.setup.seats : undefined);
    if (phase !== "countdown") return;
    this.count.value = 4;
    this.status.value = `Round ${this.session.state.roundNumber + 1}. Get ready`;
    // A long first think also gets the riders' code compiled while no frames compete with that.
    this.crew.think(this.round, 3 * countStepMs);
  }

  private save(): void {
    this.session.play(this.stretch);
    this.stretch = { ticks: 0, orders: [] };
  }
}
