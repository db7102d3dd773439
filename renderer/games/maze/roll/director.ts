import { signal } from "@preact/signals";
import type { Attempt } from "../../../engine/attempts/attempt";
import type { Clock } from "../../../engine/clock";
import { directionNamed } from "../../../engine/direction";
import { FixedClock } from "../../../engine/fixed-clock";
import type { Recording } from "../../../engine/results/result";
import { settings } from "../../../engine/settings";
import { type Stretch, TickRecorder } from "../../../engine/tick-recorder";
import { Timers } from "../../../engine/timers";
import { Follower } from "./follower";
import { Ghost } from "./ghost";
import type { Hand } from "./hand";
import { rollRules, type RollSetup, stepsOf } from "./rules/game";
import type { Vector } from "./rules/ground";
import { type Run, type RunEvent, step } from "./rules/run";
import { inputKinds, inputOf, levelInput, stepsPerInput } from "./rules/tilt-input";
import { stepMs, stepsPerSecond } from "./rules/tuning";
import type { RollScene } from "./view/scene";
import type { sounds } from "./view/sounds";

/** Before the start a timer watches the hand, so that a waiting screen draws no frames. */
const pollMs = 16;
/** A run that was paused stands still this long, so that the hand is ready for it. */
const resumeMs = 900;
const cheerMs = 900;
const saveEverySteps = 3 * stepsPerSecond;
const gaugeEverySteps = stepsPerSecond / 10;

type Phase = "ready" | "resuming" | "rolling" | "cheering" | "over";

export interface RollStage {
  scene: Pick<RollScene, "view" | "show" | "lean" | "react">;
  sounds: Pick<typeof sounds, "rumble">;
  hand: Hand;
  clock: Clock;
  recentre: () => void;
  /** Begins a new attempt at the same course. */
  retry: () => void;
}

export class RollDirector {
  readonly phase = signal<Phase>("ready");
  /** The run as the panel shows it, a few times a second. */
  readonly gauges;
  /** The last thing worth telling. */
  readonly news = signal<RunEvent | undefined>(undefined);
  readonly isWaitingForLevel = signal(false);
  private follower: Follower;
  private ghost: Ghost | undefined;
  private recorder = new TickRecorder(inputKinds);
  private steps = new FixedClock(stepMs);
  /** The input that set the run off. */
  private firstInput: number | undefined;
  private rumble: ReturnType<typeof sounds.rumble> | undefined;
  private readonly timers: Timers;

  constructor(
    readonly attempt: Attempt<RollSetup, Run, Stretch>,
    private readonly stage: RollStage,
  ) {
    this.timers = new Timers(stage.clock);
    this.follower = new Follower(rollRules.start(attempt.setup));
    for (const run of stepsOf(this.follower.run, attempt.log.moves)) this.follower.add(run);
    this.gauges = signal(this.follower.run);
    this.show();
  }

  get trace(): readonly Vector[] {
    return this.follower.trace;
  }

  run(): () => void {
    const halt = (): void => {
      this.enter("resuming");
      this.save();
      this.stage.hand.letGo();
    };
    const stopFollowing = this.attempt.paused.subscribe((paused) =>
      paused && !this.follower.run.isFinished ? halt() : this.carryOn(),
    );
    return () => {
      stopFollowing();
      halt();
    };
  }

  raceAgainst(recording: Recording<RollSetup, Stretch> | undefined): void {
    this.ghost = recording && new Ghost(recording);
  }

  press(action: string): void {
    const direction = directionNamed(action);
    if (direction !== undefined) this.stage.hand.hold(direction, true);
    else if (action === "retry") this.retry();
    else if (action === "recentre") this.stage.recentre();
  }

  release(action: string): void {
    const direction = directionNamed(action);
    if (direction !== undefined) this.stage.hand.hold(direction, false);
  }

  /** After the flag it is a new attempt, and before it the same one from the start. */
  retry(): void {
    if (this.attempt.outcome) return this.stage.retry();
    this.recorder = new TickRecorder(inputKinds);
    this.attempt.rewind();
    this.follower = new Follower(this.attempt.state);
    this.gauges.value = this.follower.run;
    this.news.value = undefined;
    this.stage.hand.hasBeenLevel = false;
    this.raceAgainst(this.ghost?.recording);
    this.carryOn();
  }

  /** Returns whether it wants another frame. */
  frame(deltaMs: number): boolean {
    if (this.phase.peek() !== "rolling") return false;
    this.steps.advance(deltaMs * settings.value.gameSpeed, () => this.step());
    const { ball, fallLeft } = this.follower.run;
    this.rumble?.follow(fallLeft > 0 ? 0 : Math.hypot(ball.velocity.x, ball.velocity.y));
    this.show();
    return true;
  }

  private carryOn(): void {
    const { steps, isFinished } = this.follower.run;
    this.enter(isFinished ? "over" : steps > 0 ? "resuming" : "ready");
    if (steps === 0) this.awaitFirstTip();
    else if (!isFinished) this.timers.after(resumeMs, () => this.enter("rolling"));
  }

  private awaitFirstTip(): void {
    const input = this.readInput(pollMs, false);
    this.isWaitingForLevel.value = !this.stage.hand.hasBeenLevel;
    if (input === levelInput) return this.timers.after(pollMs, () => this.awaitFirstTip());
    this.firstInput = input;
    this.steps = new FixedClock(stepMs);
    this.enter("rolling");
  }

  private readInput(deltaMs: number, isInRun: boolean): number {
    const { hand, scene } = this.stage;
    const degrees = hand.read(deltaMs, isInRun);
    scene.lean(degrees);
    return inputOf(scene.view.toBoard(degrees));
  }

  private step(): boolean {
    const before = this.follower.run;
    const isDue = before.steps % stepsPerInput === 0;
    const input = this.firstInput ?? (isDue ? this.readInput(stepMs * stepsPerInput, true) : before.input);
    this.firstInput = undefined;
    this.recorder.record(input === before.input ? [] : [input]);
    const run = step(before, input);
    this.follower.add(run);
    this.stage.scene.react(run);

    const news = run.events.findLast(({ kind }) => kind !== "knock" && kind !== "return");
    if (news) this.news.value = news;
    if (news || run.steps % gaugeEverySteps === 0) this.gauges.value = run;
    if (run.isFinished || run.steps % saveEverySteps === 0) this.save();
    if (!run.isFinished) return true;
    this.enter("cheering");
    this.timers.after(cheerMs, () => this.enter("over"));
    return false;
  }

  private enter(phase: Phase): void {
    this.timers.cancel();
    this.rumble?.stop();
    this.rumble = phase === "rolling" ? this.stage.sounds.rumble() : undefined;
    this.phase.value = phase;
    this.show();
  }

  private show(): void {
    const {
      follower,
      steps: { share },
    } = this;
    const { run, trace } = follower;
    this.stage.scene.show({
      run,
      trace,
      place: follower.placeAt(share),
      ghost: run.isFinished ? undefined : this.ghost?.placeAt(run.steps, share),
    });
  }

  private save(): void {
    const stretch = this.recorder.take();
    if (stretch) this.attempt.play(stretch, this.follower.run);
  }
}
