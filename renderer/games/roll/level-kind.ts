import { i18n } from "@lingui/core";
import { type Painter, placed, stroke } from "../../engine/drawing/paint";
import { at } from "../../engine/rules/lists";
import { sentences } from "../../engine/text/words";
import { type Level, tile } from "../../levels/board/board";
import { anotherBrush, commonBrushes, tileBrush } from "../../levels/editor/brushes";
import type { LevelKind, Verdict } from "../../levels/level-kind";
import type { GameOf } from "../../ui/game/contract";
import { layoutOf, ownRecordKey } from "./course-id";
import { lookOfName } from "./courses";
import { courseFormat } from "./level-format";
import { describeNoWay, seconds } from "./narration";
import { playCourse } from "./own-course";
import { pilotWorker, testDrive } from "./pilot-worker";
import { proofOf } from "./proofs";
import type { Layout, RollSetup } from "./rules/game";
import { medalTimesOf, medalTimesOfMaker } from "./rules/medals";
import { mostHoglets } from "./rules/toybox/tuning";
import { CourseView } from "./view/course-view";
import { draftView } from "./view/draft-view";
import { coursePicture, tileCloseUp } from "./view/pictures";
import { routePath } from "./view/route";
import { toyViews } from "./view/toys/list";

function describe(layout: Layout, pilotTime: number | null): string {
  const times = medalTimesOf({ ...layout, pilotTime });
  if (pilotTime !== null && times) {
    const values = { time: seconds(pilotTime), gold: seconds(times.gold, 1) };
    return layout.rulesVersion > 1
      ? i18n.t("The Hare finishes in {time}. Gold is {gold}.", values)
      : i18n.t("The autopilot finishes in {time}. Gold is {gold}.", values);
  }
  const { maker } = proofOf(layout);
  return maker === undefined
    ? sentences(describeNoWay(layout), i18n.t("Reach the flag yourself to show that it can be done."))
    : i18n.t("You have proven it in {time}. Gold is {gold}.", {
        time: seconds(maker),
        gold: seconds(medalTimesOfMaker(maker).gold, 1),
      });
}

async function check(level: Level): Promise<Verdict | undefined> {
  const layout = layoutOf(level);
  const answer = await testDrive(layout);
  if (!answer) return undefined;
  const pilotTime = answer.drive?.time ?? null;
  return {
    isSolvable: pilotTime !== null || proofOf(layout).maker !== undefined,
    describe: () => describe(layout, pilotTime),
    paintWay(pen, { quarters, cellSize, left, top }) {
      const way = routePath(answer.route, new CourseView(level.board, quarters), cellSize);
      placed(pen, left, top, 1, () => {
        stroke(pen, way, "#ffffffb0", cellSize / 6);
        stroke(pen, way, "#c23a16", cellSize / 12);
      });
    },
  };
}

const brushPicture = (symbol: string, name: string): Painter => tileCloseUp(symbol, lookOfName(name));

export function levelKindOf(game: GameOf<RollSetup>): LevelKind {
  return {
    ...courseFormat,
    label: () => i18n.t("Roll course"),
    brushes: [
      ...commonBrushes(brushPicture),
      ...toyViews.map(({ tiles, label }) => tileBrush(tiles, label, brushPicture)),
      anotherBrush(tile.start, mostHoglets, () => i18n.t("Hoglet"), brushPicture),
    ],
    check,
    pictureOf: (level) => coursePicture(layoutOf(level), lookOfName(level.name)),
    inEditor: (level, fit) => draftView(layoutOf(level), lookOfName(level.name), fit),
    play: (level, origin) => playCourse(game, level, origin),
    bestOf: (level, read) =>
      game.standingIn({ key: ownRecordKey(layoutOf(level)), label: "", mode: at(game.modes, 1) }, read)
        ?.score,
    describeBest: (time) => seconds(time),
    stopChecking: () => pilotWorker.stop(),
  };
}
