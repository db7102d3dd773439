import { signal } from "@preact/signals";
import type { Attempt } from "../../engine/attempts/attempt";
import { settings } from "../../engine/players/settings";
import { directionNamed } from "../../engine/rules/direction";
import { type RecordedTicks, TickRecorder } from "../../engine/rules/tick-recorder";
import type { Clock } from "../../engine/time/clock";
import { FixedClock } from "../../engine/time/fixed-clock";
import { Timers } from "../../engine/time/timers";
import type { CombinedTilt } from "./combined-tilt";
import type { Ghost } from "./ghost";
import { isNews } from "./narration";
import { rollRules, type RollSetup, stepsOf, timeOf } from "./rules/game";
import type { Run, RunEvent } from "./rules/run";
import { inputKinds, inputOf, levelInput, stepsPerInput } from "./rules/tilt-input";
import { stepMs, stepsPerSecond } from "./rules/tuning";
import { RunTracker } from "./run-tracker";
import type { Rumble } from "./view/rumble";
import type { RollScene } from "./view/scene";

/** Before the start a timer watches the hand, so that a waiting screen draws no frames. */
const pollMs = 16;
/** A run that was paused stands still this long, so that the hand is ready for it. */
const resumeMs = 900;
const cheerMs = 900;
const saveEverySteps = 3 * stepsPerSecond;
const gaugeEverySteps = stepsPerSecond / 10;

type Phase = "ready" | "resuming" | "rolling" | "cheering" | "over";

export interface RollServices {
  scene: Pick<RollScene, "view" | "show" | "lean" | "react">;
  startRumble: () => Rumble;
  tiltInput: CombinedTilt;
  clock: Clock;
  recentre: () => void;
  /** Begins a new attempt at the same course. */
  retry: () => void;
}

export class RollDirector {
  readonly phase = signal<Phase>("ready");
  /** The run as the gauges show it, a few times a second. */
  readonly gauges;
  /** The last thing worth telling. */
  readonly news = signal<RunEvent | undefined>(undefined);
  /** At the last key or apple: how far the run was behind the first ghost, in hundredths of a second. */
  readonly split = signal<{ cell: number; behind: number } | undefined>(undefined);
  private tracker: RunTracker;
  private ghosts: readonly Ghost[] = [];
  private recorder = new TickRecorder(inputKinds);
  private steps = new FixedClock(stepMs);
  /** The input that set the run off. */
  private firstInput: number | undefined;
  private rumble: Rumble | undefined;
  private readonly timers: Timers;

  constructor(
    readonly attempt: Attempt<RollSetup, Run, RecordedTicks>,
    private readonly services: RollServices,
  ) {
    this.timers = new Timers(services.clock);
    this.tracker = new RunTracker(rollRules.start(attempt.setup));
    for (const run of stepsOf(this.tracker.run, attempt.log.moves)) this.tracker.add(run);
    this.gauges = signal(this.tracker.run);
    this.show();
  }

  run(): () => void {
    const halt = (): void => {
      this.enter("resuming");
      this.save();
      this.services.tiltInput.letGo();
    };
    const stopFollowing = this.attempt.paused.subscribe((paused) =>
      paused && !this.tracker.run.isFinished ? halt() : this.carryOn(),
    );
    return () => {
      stopFollowing();
      halt();
    };
  }

  raceAgainst(ghosts: readonly Ghost[]): void {
    this.ghosts = ghosts;
  }

  press(action: string): void {
    if (action === "retry") this.retry();
    else if (action === "recentre") this.services.recentre();
    else this.hold(action);
  }

  hold(action: string): void {
    const direction = directionNamed(action);
    if (direction !== undefined) this.services.tiltInput.hold(direction, true);
  }

  release(action: string): void {
    const direction = directionNamed(action);
    if (direction !== undefined) this.services.tiltInput.hold(direction, false);
  }

  /** After the flag it is a new attempt, and before it the same one from the start. */
  retry(): void {
    if (this.attempt.outcome) return this.services.retry();
    this.recorder = new TickRecorder(inputKinds);
    this.attempt.rewind();
    this.tracker = new RunTracker(this.attempt.state);
    this.gauges.value = this.tracker.run;
    this.news.value = this.split.value = undefined;
    this.carryOn();
  }

  /** Returns whether it wants another frame. */
  frame(deltaMs: number): boolean {
    if (this.phase.peek() !== "rolling") return false;
    this.steps.advance(deltaMs * settings.value.gameSpeed, () => this.step());
    this.rumble?.follow(this.tracker.run);
    this.show();
    return true;
  }

  private carryOn(): void {
    const { steps, isFinished } = this.tracker.run;
    this.enter(isFinished ? "over" : steps > 0 ? "resuming" : "ready");
    if (steps === 0) {
      this.services.tiltInput.sensor.awaitFirstTip();
      this.awaitFirstTip();
    } else if (!isFinished) this.timers.after(resumeMs, () => this.awaitRest());
  }

  private awaitRest(): void {
    if (this.services.tiltInput.sensor.isSettling) this.timers.after(pollMs, () => this.awaitRest());
    else this.enter("rolling");
  }

  private awaitFirstTip(): void {
    const input = this.readInput(pollMs);
    if (input === levelInput) return this.timers.after(pollMs, () => this.awaitFirstTip());
    this.firstInput = input;
    this.steps = new FixedClock(stepMs);
    this.enter("rolling");
  }

  private readInput(deltaMs: number): number {
    const { tiltInput, scene } = this.services;
    const degrees = tiltInput.read(deltaMs);
    scene.lean(degrees);
    return inputOf(scene.view.toBoard(degrees));
  }

  private step(): boolean {
    const before = this.tracker.run;
    const isDue = before.steps % stepsPerInput === 0;
    const input = this.firstInput ?? (isDue ? this.readInput(stepMs * stepsPerInput) : before.input);
    this.firstInput = undefined;
    this.recorder.record(input === before.input ? [] : [input]);
    const run = before.physics.step(before, input);
    this.tracker.add(run);
    this.services.scene.react(run);

    const news = run.events.findLast((event) => isNews(event, run));
    if (news) this.news.value = news;
    if (news?.kind === "apple" || news?.kind === "key") this.compareAt(news.cell, run);
    if (news || run.steps % gaugeEverySteps === 0) this.gauges.value = run;
    if (run.isFinished || run.steps % saveEverySteps === 0) this.save();
    if (!run.isFinished) return true;
    this.enter("cheering");
    this.timers.after(cheerMs, () => this.enter("over"));
    return false;
  }

  private compareAt(cell: number, run: Run): void {
    const steps = this.ghosts[0]?.splits.get(cell);
    this.split.value = steps === undefined ? undefined : { cell, behind: timeOf(run) - timeOf({ steps }) };
  }

  private enter(phase: Phase): void {
    this.timers.cancel();
    this.rumble?.stop();
    this.rumble = phase === "rolling" ? this.services.startRumble() : undefined;
    this.phase.value = phase;
    this.show();
  }

  private show(): void {
    const [{ run }, { share }] = [this.tracker, this.steps];
    const ghosts = run.isFinished ? [] : this.ghosts.map((ghost) => ghost.sightAt(run.steps, share));
    this.services.scene.show(this.tracker.momentAt(share), ghosts);
  }

  private save(): void {
    const recorded = this.recorder.take();
    if (recorded) this.attempt.play(recorded, this.tracker.run);
  }
}
