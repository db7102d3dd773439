import type { Art, Shape } from "../../../../engine/drawing/easel";
import { arch, clamp, easeOut, mix } from "../../../../engine/drawing/motion";
import type { Point } from "../../../../engine/drawing/paint";
import { journey } from "../../../../levels/art/journey";
import type { Vector } from "../../rules/ground";
import type { Body } from "../../rules/run";
import { speedOf } from "../../rules/toybox/body";
import { ballRadius } from "../../rules/tuning";
import { type BallLook, eachPart } from "../balls/ball-look";
import { Trail } from "../balls/trail";
import type { CourseView } from "../course-view";
import { placeBody } from "./body-pose";
import type { Frame } from "./frame";
import { giftArt, type Mood, streakArt } from "./hedgehog-art";
import { Sphere } from "./sphere";

/** In cells a second. Slower than `slow` it keeps its face up, and faster than `fast` it rolls like any ball. */
const pace = { slow: 1.8, fast: 4.2, streaking: 6 };
/** In turns a second. A quicker spin would only flicker. */
const fastestSpin = 3.2;
const timings = { squashMs: 190, winceMs: 420, popMs: 260, cheerMs: 1500, blinkEveryMs: 2900 };

/** The hedgehog as a ball of spines, which has a face when it is slow. */
export class Hedgehog {
  private readonly trail: Trail;
  private sphere = new Sphere();
  private ageMs = 0;
  private hit = { atMs: -Infinity, turn: 0, strength: 0 };
  private poppedAtMs = -Infinity;
  private doneAtMs: number | undefined;

  constructor(
    private readonly view: CourseView,
    private readonly look: BallLook,
    private readonly wearsGift: boolean,
  ) {
    this.trail = new Trail(look.trail);
  }

  squash(normal: Vector, strength: number): void {
    const { x, y } = this.view.toScreen(normal);
    this.hit = { atMs: this.ageMs, turn: Math.atan2(y, x), strength };
  }

  popUp(): void {
    this.poppedAtMs = this.ageMs;
  }

  advance(body: Body, deltaMs: number): void {
    this.ageMs += deltaMs;
    this.trail.advance(body, deltaMs);
    this.doneAtMs = body.isDone ? (this.doneAtMs ?? this.ageMs) : undefined;
    const { x, y } = this.view.toScreen(body.velocity);
    const isCalm = body.isDone || body.fallLeft > 0 || body.flightLeft > 0;
    const speed = isCalm ? 0 : Math.hypot(x, y);
    const rolling = clamp((speed - pace.slow) / (pace.fast - pace.slow));
    const radians = (Math.min(speed / ballRadius, fastestSpin * 2 * Math.PI) * deltaMs) / 1000;
    const scale = (radians * mix(0.7, 1, rolling)) / (speed || 1);
    this.sphere = this.sphere
      .rolled(x * scale, y * scale)
      .righted((1 - rolling) * (1 - Math.exp(-deltaMs / 110)));
  }

  /** `seat` is its place among those at the flag. */
  draw(body: Body, frame: Frame, seat: Vector): void {
    const doneMs = this.ageMs - (this.doneAtMs ?? this.ageMs);
    const seated = body.isDone ? easeOut(this.doneAtMs === undefined ? 1 : doneMs / 300) : 0;
    const { place, ...pose } = placeBody(
      body.isDone ? { ...body, x: mix(body.x, seat.x, seated), y: mix(body.y, seat.y, seated) } : body,
      frame,
    );
    const jump =
      doneMs < timings.cheerMs && frame.timeMs > 0
        ? Math.abs(Math.sin((doneMs / timings.cheerMs) * 3 * Math.PI))
        : 0;
    const popped = clamp((this.ageMs - this.poppedAtMs) / timings.popMs);
    const size =
      pose.scale *
      (body.radius / ballRadius) *
      (mix(0.3, 1, easeOut(popped)) + 0.2 * arch(popped) + 0.25 * jump);
    const squashed = this.squashShape(size);
    const put = (art: Art, [a, b, c, d]: Shape, x: number, y: number): void => {
      const [[rightX, rightY], [downX, downY]] = [squashed(a, b), squashed(c, d)];
      frame.draw(art, place, {
        ...pose,
        layer: body.isDone ? "air" : pose.layer,
        height: pose.height + jump * 1.6,
        shape: [rightX, rightY, downX, downY],
        nudge: squashed(x, y),
      });
    };

    const { velocity } = body;
    const rush =
      body.isDone || body.fallLeft > 0 ? 0 : clamp((speedOf(body) - pace.streaking) / pace.streaking);
    frame.draw(streakArt, place, {
      ...pose,
      turn: Math.atan2(velocity.y, velocity.x),
      scale: 0.6 + 0.7 * rush,
      scaleY: size,
      alpha: Math.sqrt(rush),
    });
    this.trail.draw(frame);
    eachPart(this.look, this.sphere, this.moodOf(body), put);
    const gift = this.wearsGift ? journey.value.wears : null;
    const [crownX, crownY, crownZ] = this.sphere.seen([0, -0.7, 0.7]);
    if (gift !== null && crownZ > 0.1) put(giftArt(gift), this.sphere.shape, crownX * 0.33, crownY * 0.33);
  }

  private squashShape(size: number): (x: number, y: number) => Point {
    const { atMs, turn, strength } = this.hit;
    const amount = arch(easeOut((this.ageMs - atMs) / timings.squashMs)) * strength * 0.3;
    const [cosine, sine] = [Math.cos(turn), Math.sin(turn)];
    return (x, y) => {
      const [along, across] = [
        (x * cosine + y * sine) * (1 - amount) * size,
        (y * cosine - x * sine) * (1 + amount) * size,
      ];
      return [along * cosine - across * sine, along * sine + across * cosine];
    };
  }

  private moodOf({ isDone, fallLeft, flightLeft }: Body): Mood {
    if (isDone) return "cheering";
    if (fallLeft > 0 || flightLeft > 0) return "gasping";
    if (this.hit.strength > 0.55 && this.ageMs - this.hit.atMs < timings.winceMs) return "wincing";
    return this.ageMs % timings.blinkEveryMs > timings.blinkEveryMs - 130 ? "blinking" : "calm";
  }
}
