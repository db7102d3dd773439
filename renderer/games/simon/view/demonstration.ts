import { clamp, easeOut } from "../../../engine/drawing/motion";
import { box, fill, fullTurn, type Pen, placed, type Reel, stroke } from "../../../engine/drawing/paint";
import { at } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { iconPaths } from "../../../ui/widgets/icon";
import {
  answerTo,
  type Challenge,
  drawSteps,
  type Pad,
  padCountOf,
  plainLayout,
  rearranged,
  type Step,
} from "../rules/challenges";
import { middleOf, paintConsole, paintCross, symbolOf, tonesOf } from "./console";

const beatMs = 700;

function paintSteps(pen: Pen, steps: readonly Step[], y: number, icon: string): void {
  placed(pen, 60, y - 84, 7, () => stroke(pen, new Path2D(icon), "#b4c2f0", 1.6));
  steps.forEach(({ pads, isCrossed }, index) => {
    const x = 380 + index * 240;
    pads.forEach((pad, half) =>
      placed(pen, x, y + (half - (pads.length - 1) / 2) * 170, 1.8, () =>
        fill(pen, symbolOf(pad), tonesOf(pad)[2]),
      ),
    );
    if (isCrossed) placed(pen, x, y, 0.9, () => paintCross(pen));
  });
}

/** Three steps are shown and answered, by the challenge's own rules. Beside the console, both are written down. */
export function demonstration(challenge: Challenge): Reel {
  const count = padCountOf(challenge);
  const steps = drawSteps(challenge, "", 3).map((step, index) => ({
    ...step,
    pads: step.pads.map((_, half) => at(count > 4 ? [4, 1, 5, 0] : [0, 1, 3, 2], half ? 3 : index) as Pad),
  }));
  const answer = answerTo(challenge.twists, steps);
  const layout = rearranged(challenge.twists, plainLayout(count), answer, new Random("demonstration"));
  const answerBeat = steps.length + 2;
  return {
    durationMs: (answerBeat + answer.length) * beatMs,
    prepare(backdrop, width, height) {
      fill(backdrop, box(0, 0, width, height), "#0a1230");
      return (pen, timeMs) =>
        placed(pen, width / 2, height / 2, Math.min(width / 2150, height / 1060), () => {
          const beat = timeMs / beatMs;
          const isAnswering = beat >= answerBeat;
          const step = isAnswering ? answer[Math.floor(beat) - answerBeat] : steps[Math.floor(beat - 0.5)];
          const lit = step && (isAnswering ? beat : beat - 0.5) % 1 < 0.75 ? step : undefined;
          const moving = clamp(beat - answerBeat + 1.2);
          const now = moving > 0 ? layout : plainLayout(count);
          const turn =
            moving > 0 && challenge.twists.includes("turning") ? ((easeOut(moving) - 1) * fullTurn) / 4 : 0;
          placed(
            pen,
            -540,
            0,
            1,
            () => {
              paintConsole(pen, lit?.pads ?? [], now);
              for (const pad of lit?.pads ?? [])
                placed(pen, ...middleOf({ place: now.indexOf(pad), count }), 1, () => {
                  if (lit?.isCrossed) paintCross(pen);
                  if (isAnswering)
                    placed(pen, -120, -20, 11, () => {
                      fill(pen, new Path2D(iconPaths.point), "#fff");
                      stroke(pen, new Path2D(iconPaths.point), "#04050c", 0.9);
                    });
                });
            },
            turn,
          );
          paintSteps(pen, steps.slice(0, Math.floor(beat + 0.5)), -240, iconPaths.eye);
          if (isAnswering)
            paintSteps(pen, answer.slice(0, Math.floor(beat) - answerBeat + 1), 240, iconPaths.point);
        });
    },
  };
}
