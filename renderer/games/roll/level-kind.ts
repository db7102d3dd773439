import { i18n } from "@lingui/core";
import { placed, stroke } from "../../engine/drawing/paint";
import { at } from "../../engine/rules/lists";
import { paletteOf } from "../../levels/art/palettes";
import { paintSheet } from "../../levels/art/sheet";
import { commonBrushes } from "../../levels/editor/brushes";
import type { LevelKind, Verdict } from "../../levels/level-kind";
import type { GameOf } from "../../ui/game/contract";
import { layoutOf, ownRecordKey } from "./course-id";
import { lookOfName } from "./courses";
import { courseFormat } from "./level-format";
import { seconds } from "./narration";
import { playCourse } from "./own-course";
import { pilotWorker } from "./pilot-worker";
import type { RollSetup } from "./rules/game";
import { medalTimesOf } from "./rules/medals";
import { CourseView } from "./view/course-view";
import { coursePicture } from "./view/pictures";
import { routePath } from "./view/route";

export function levelKindOf(game: GameOf<RollSetup>): LevelKind {
  return {
    ...courseFormat,
    label: () => i18n.t("Roll course"),
    brushes: commonBrushes(),
    check: (level) =>
      pilotWorker.run(async (jobs): Promise<Verdict> => {
        const layout = layoutOf(level);
        const drive = await jobs.testDrive(layout);
        if (!drive)
          return { isSolvable: false, describe: () => i18n.t("The autopilot found no way to the flag.") };
        return {
          isSolvable: true,
          describe: () =>
            i18n.t("The autopilot finishes in {time}. Gold is {gold}.", {
              time: seconds(drive.time),
              gold: seconds(medalTimesOf({ ...layout, pilotTime: drive.time })?.gold ?? 0, 1),
            }),
          paintWay(pen, { quarters, cellSize, left, top }) {
            const way = routePath(drive.trace, new CourseView(level.board, quarters), cellSize);
            placed(pen, left, top, 1, () => stroke(pen, way, "#c23a16aa", cellSize / 11));
          },
        };
      }),
    pictureOf: ({ board, name }) => coursePicture(board, lookOfName(name), false),
    paintInEditor: (pen, { board }, fit) => paintSheet(pen, board, fit, paletteOf(0)),
    play: (level, origin) => playCourse(game, level, origin),
    bestOf: (level, read) =>
      game.standingIn({ key: ownRecordKey(layoutOf(level)), label: "", mode: at(game.modes, 1) }, read)
        ?.score,
    describeBest: (time) => seconds(time),
    stopChecking: () => pilotWorker.stop(),
  };
}
