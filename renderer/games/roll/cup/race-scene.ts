import { Container } from "pixi.js";
import { areaAround } from "../../../engine/drawing/areas";
import { type Art, art } from "../../../engine/drawing/easel";
import { circle, fill, placed, type Size } from "../../../engine/drawing/paint";
import { Scene } from "../../../engine/drawing/scene";
import { SpriteEasel } from "../../../engine/drawing/sprite-easel";
import type { Face } from "../../../engine/players/faces";
import { at } from "../../../engine/rules/lists";
import { faceColours, paintFace } from "../../../ui/widgets/face-art";
import { type Layout, rollRules } from "../rules/game";
import { viewOf } from "../view/course-view";
import { placeBody } from "../view/moving/body-pose";
import { type Frame, layers, momentOf } from "../view/moving/frame";
import { restingOutlook } from "../view/outlook";
import { CoursePicture } from "../view/pictures";
import type { Race } from "./race";

/** A face is at least this share of the field's shorter side, however large the course. */
const faceShare = 0.075;

function artsFor(face: Face, scale: number): { token: Art; dot: Art } {
  const ringed = (radius: number, paint: Art["paint"]): Art =>
    art(2 * radius * scale, (pen) =>
      placed(pen, 0, 0, scale, () => {
        fill(pen, circle(0, 0, radius), "#33200f");
        paint(pen);
      }),
    );
  return {
    token: ringed(54, (pen) => paintFace(pen, face)),
    dot: ringed(12, (pen) => fill(pen, circle(0, 0, 9.5), at(faceColours, face.colour))),
  };
}

/** The whole course, with everyone on it as their face. */
export class RaceScene extends Scene {
  private draw: ((deltaMs: number) => void) | undefined;

  /** `faces` is by seat. */
  constructor(
    private readonly course: Layout,
    private readonly set: number,
    private readonly race: Race,
    private readonly faces: readonly Face[],
  ) {
    super();
    this.onFrame = (deltaMs) => {
      const isOn = race.advance(deltaMs);
      this.draw?.(deltaMs);
      return isOn;
    };
  }

  protected build(size: Size): void {
    const { course, race } = this;
    const { width, height } = size;
    const view = viewOf(course.board, height > width);
    const cellSize = Math.min(width / (view.columns + 0.5), height / (view.rows + 0.5));
    const area = areaAround([view.columns / 2, view.rows / 2], width, height, cellSize);
    const picture = new CoursePicture(course, this.set, view);
    this.addBackdrop(size, (pen) => {
      picture.paintStill(pen, area, cellSize);
    });
    const children = Object.values(layers).map(() => new Container());
    this.root.addChild(new Container({ children, x: -area.left * cellSize, y: -area.top * cellSize }));
    const easel = new SpriteEasel(this, cellSize, children);
    const arts = this.faces.map((face) =>
      artsFor(face, Math.max(0.9, (Math.min(width, height) * faceShare) / cellSize)),
    );

    const drawRacers = (frame: Frame): void => {
      for (const [rank, { seat, tracker, trace }] of [...race.racers.entries()].toReversed()) {
        const { token, dot } = at(arts, seat);
        const { run, bodies } = tracker.momentAt(race.clock.share);
        trace.forEach((place, index) =>
          frame.draw(dot, place, { layer: "bodies", scale: (index + 1) / trace.length }),
        );
        // At the flag they stand side by side.
        const aside = run.isFinished ? (rank * token.width) / 115 : 0;
        const towardsMiddle = Math.sign(view.columns / 2 - view.placeOf(run.ball)[0]);
        for (const body of bodies.filter(({ kind }) => kind === "hedgehog")) {
          const { place, ...pose } = placeBody(body, frame);
          frame.draw(token, place, { ...pose, layer: "air", nudge: [aside * towardsMiddle, 0] });
        }
      }
    };
    this.draw = (deltaMs) => {
      // Gates and keys are shown as they were for the best run that is still out.
      const shown = race.racers.find(({ tracker }) => !tracker.run.isFinished) ?? race.racers.at(-1);
      const moment = shown?.tracker.momentAt(race.clock.share) ?? momentOf(rollRules.start(course));
      picture.moving.advance(moment, deltaMs);
      easel.draw((draw) => picture.moving.draw(draw, moment, restingOutlook, area, drawRacers));
    };
    this.draw(0);
  }
}
