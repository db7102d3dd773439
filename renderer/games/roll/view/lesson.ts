import { areaAround } from "../../../engine/drawing/areas";
import {
  circle,
  fill,
  type Painter,
  type Pen,
  placed,
  type Reel,
  stroke,
} from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/rules/lists";
import { drawn } from "../../../levels/art/crayon";
import { boardOf, tile } from "../../../levels/board/board";
import { type Layout, rollRules } from "../rules/game";
import type { Run } from "../rules/run";
import { degreesOf, inputOf } from "../rules/tilt-input";
import { stepMs, stepsPerSecond } from "../rules/tuning";
import { momentOf } from "./moving/frame";
import { CoursePicture } from "./pictures";
import type { Lesson } from "./toys/toy-view";

type Play = Omit<Lesson, "says">;

const pauseMs = { before: 500, after: 900 };
const longestSeconds = 8;

function courseOf({ rows }: Play): Layout {
  const hedge = tile.hedge.repeat(at(rows, 0).length + 2);
  return {
    rulesVersion: 2,
    board: boardOf([hedge, ...rows.map((row) => tile.hedge + row + tile.hedge), hedge]),
  };
}

/** Each step of a lesson, played by the real rules. */
export function stepsOfLesson(lesson: Play): Run[] {
  const runs = [rollRules.start(courseOf(lesson))];
  for (const step of range(longestSeconds * stepsPerSecond)) {
    const [run, [, x = 0, y = 0] = []] = [
      at(runs, step),
      lesson.tilts.findLast(([from]) => from * stepsPerSecond <= step),
    ];
    if (run.isFinished) break;
    runs.push(run.physics.step(run, inputOf({ x, y })));
  }
  return runs;
}

/** An arrow that shows how the tablet is tipped, or a dot while it is level. */
function paintTilt(pen: Pen, run: Run): void {
  const { x, y } = degreesOf(run.input);
  const reach = Math.min(28, 10 + Math.hypot(x, y) * 1.8);
  fill(pen, circle(0, 0, 40), "#fff8e8");
  stroke(pen, circle(0, 0, 40), "#4a2f1b", 4);
  if (run.isFinished || Math.hypot(x, y) < 1.5) fill(pen, circle(0, 0, 9), "#4a2f1b");
  else
    placed(
      pen,
      0,
      0,
      1,
      () => drawn(pen, `M${-reach} 0H${reach}m-14-14l14 14l-14 14`, "#c23a16", 8),
      Math.atan2(y, x),
    );
}

/** A toy shown at work, with no words, so many times over. It then stops in the middle of the run, as a picture. */
export function lessonReel(lesson: Play, set: number, times: number): Reel {
  const [course, runs] = [courseOf(lesson), stepsOfLesson(lesson)];
  const onceMs = pauseMs.before + runs.length * stepMs + pauseMs.after;
  const durationMs = times * onceMs + pauseMs.before + runs.length * stepMs * 0.6;
  return {
    durationMs,
    prepare(backdrop, width, height) {
      const { board } = course;
      const cellSize = Math.min(width / (board.width - 1.2), height / (board.height - 1.2));
      const area = areaAround([board.width / 2, board.height / 2 - 0.15], width, height, cellSize);
      const picture = new CoursePicture(course, set);
      picture.paintStill(backdrop, area, cellSize);
      let [lastMs, lastStep] = [0, 0];
      return (pen, timeMs) => {
        const step = Math.max(
          0,
          Math.min(runs.length - 1, Math.floor(((timeMs % onceMs) - pauseMs.before) / stepMs)),
        );
        const moment = momentOf(at(runs, step));
        if (timeMs - lastMs < 500)
          for (const run of runs.slice(lastStep + 1, step + 1)) picture.moving.react(run);
        picture.moving.advance(moment, Math.min(100, timeMs - lastMs));
        [lastMs, lastStep] = [timeMs, step];
        picture.paintMoving(pen, area, cellSize, moment);
        placed(pen, height * 0.14, height * 0.14, height / 400, () => paintTilt(pen, moment.run));
      };
    },
  };
}

export function lessonPicture(lesson: Play, set: number): Painter {
  return (pen, width, height) => {
    const reel = lessonReel(lesson, set, 0);
    reel.prepare(pen, width, height)(pen, reel.durationMs);
  };
}
