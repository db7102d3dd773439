import { i18n } from "@lingui/core";
import { art } from "../../../../engine/drawing/easel";
import { clamp } from "../../../../engine/drawing/motion";
import { box, circle, fill, fullTurn, shades, stroke } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { melody } from "../../../../engine/sound/audio";
import { drawn } from "../../../../levels/art/crayon";
import type { Run } from "../../rules/run";
import { toyTile } from "../../rules/toybox/tiles";
import { openSteps, stepsSinceOpened, stepsToShut } from "../../rules/toys/timed-gate";
import { artFor } from "../moving/frame";
import { doorsOn } from "./doors";
import type { ToyView } from "./toy-view";

// The switch and its gates have one colour and one sign, so that they are seen to belong together.

const [violet, darkViolet] = ["#8f5cf0", "#3f2182"];
const dialMarks = 24;
const swingSteps = 14;

const marksLeft = (run: Run): number => Math.ceil(clamp(stepsToShut(run) / openSteps) * dialMarks);

const dial = artFor((marks: number) =>
  art(112, (pen) => {
    const arc = new Path2D();
    arc.arc(0, 0, 47, -fullTurn / 4, (marks / dialMarks - 0.25) * fullTurn);
    stroke(pen, arc, "#fff", 15);
    stroke(pen, arc, marks > dialMarks / 4 ? violet : "#ee3b2a", 10);
  }),
);
const clockSign = art(50, (pen) => {
  fill(pen, circle(0, 0, 21), "#fff");
  stroke(pen, circle(0, 0, 21), darkViolet, 4);
  drawn(pen, "M0-12V0L9 6", darkViolet, 4.5);
});
const plate = art(100, (pen) => {
  fill(pen, box(-47, -47, 94, 94, 22), "#55505e");
  fill(pen, box(-44, -44, 88, 88, 20), "#d9d6e2");
  fill(pen, circle(0, 0, 38), darkViolet);
});
const button = art(76, (pen) =>
  fill(pen, circle(0, 0, 35), shades(pen.createRadialGradient(-11, -13, 2, 0, 0, 38), ["#c9adff", violet])),
);
const door = art(
  52,
  (pen) => {
    fill(pen, box(-25, -48, 50, 96, 5), violet);
    pen.save();
    pen.clip(box(-25, -48, 50, 96, 5));
    for (const stripe of range(4)) drawn(pen, `M-30 ${stripe * 34 - 70}l60 40`, "#e4d8ff", 10);
    pen.restore();
    stroke(pen, box(-24, -47, 48, 94, 5), darkViolet, 3);
  },
  100,
);

export const gateSwitch: ToyView = {
  tiles: toyTile.switch,
  label: () => i18n.t("Switch"),
  // The dial goes with the ball, since its gate may be out of view.
  reach: Infinity,
  drawerOn(ground, cell) {
    const place = ground.centreOf(cell);
    const isFirst = ground.board.tiles.indexOf(toyTile.switch) === cell;
    return ({ run, bodies: [ball], draw }) => {
      const marks = marksLeft(run);
      const height = 0.35 * (1 - marks / dialMarks);
      draw(plate, place);
      draw(button, place, { height });
      draw(clockSign, place, { height });
      if (marks > 0 && isFirst && ball?.fallLeft === 0 && !ball.isDone)
        draw(dial(marks), ball, { height: 0.65, scale: 1.3, alpha: 0.9 });
    };
  },
  answer: {
    sounds: [
      { wave: "square", hertz: 900, toHertz: 500, durationMs: 40, volume: 0.12 },
      ...melody([523, 784], 70, { wave: "triangle", durationMs: 180, delayMs: 40, volume: 0.22 }),
    ],
    jolt: 0.25,
  },
  lesson: {
    rows: ["....B..", "P.S.Z.G", "....B.."],
    tilts: [[0, 5, 0]],
    says: () => i18n.t("A switch opens the striped gates for four seconds."),
  },
};

export const timedGate: ToyView = {
  tiles: toyTile.timedGate,
  label: () => i18n.t("Timed gate"),
  drawerOn(ground, cell) {
    const [place, drawDoors] = [ground.centreOf(cell), doorsOn(ground, cell, door)];
    return (frame) => {
      const { run, draw } = frame;
      const [marks, left] = [marksLeft(run), stepsToShut(run)];
      const open = clamp(left > 0 ? stepsSinceOpened(run) / swingSteps : 1 + left / (swingSteps / 2));
      drawDoors(frame, open);
      if (marks > 0) draw(dial(marks), place, { scale: 0.66 });
      draw(clockSign, place, open > 0 ? { alpha: 0.6 } : { layer: "air", height: 1 });
    };
  },
  answer: { sounds: [{ wave: "triangle", hertz: 196, toHertz: 98, durationMs: 200, volume: 0.35 }] },
};
