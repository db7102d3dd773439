import { i18n } from "@lingui/core";
import { sentences } from "../../engine/text/words";
import { paletteOf } from "../../levels/art/palettes";
import { vignette } from "../../levels/art/pictures";
import { paintSheet } from "../../levels/art/sheet";
import { type Level, rowsOf, tile } from "../../levels/board/board";
import { anotherBrush, commonBrushes } from "../../levels/editor/brushes";
import type { LevelKind } from "../../levels/level-kind";
import { boardKey, shelf } from "../../levels/library/shelf";
import type { GameOf } from "../../ui/game/contract";
import { mazeFormat } from "./level-format";
import { describeGivingUp } from "./narration";
import { playLevel } from "./open-level";
import type { Judgement } from "./rules/puzzle";
import type { MazeSetup } from "./rules/setup";
import { solverWorker } from "./solver-worker";
import { paintRoute } from "./view/route";

function describe(judgement: Judgement, { limit = Infinity }: Level): string {
  if (judgement.kind === "gave-up") return describeGivingUp();
  if (judgement.kind !== "solvable") return i18n.t("Unsolvable: no moves reach the flag.");
  const par = judgement.route.length;
  return sentences(
    judgement.isUnique
      ? i18n.t("Solvable. Par {par}, with a unique solution.", { par })
      : i18n.t("Solvable. Par {par}, with more than one solution.", { par }),
    par > limit && i18n.t("That is over the move limit."),
  );
}

export function levelKindOf(game: GameOf<MazeSetup>): LevelKind {
  return {
    ...mazeFormat,
    label: () => i18n.t("Sliding maze"),
    brushes: [
      ...commonBrushes(),
      anotherBrush(tile.start, 2, () => i18n.t("Twin")),
      anotherBrush(tile.flag, 2, () => i18n.t("Second flag")),
    ],
    async check({ board }) {
      const judgement = await solverWorker.run(async (jobs): Promise<Judgement> => jobs.judge(board));
      return (
        judgement && {
          isSolvable: judgement.kind === "solvable",
          fewestMoves: judgement.kind === "solvable" ? judgement.route.length : undefined,
          describe: (level) => describe(judgement, level),
          paintWay: (pen, fit) =>
            paintRoute(pen, fit, board, judgement.kind === "solvable" ? judgement.route : []),
        }
      );
    },
    pictureOf: ({ board }) => vignette(rowsOf(board)),
    inEditor: ({ board }) => ({ paint: (pen, fit) => paintSheet(pen, board, fit, paletteOf(0)) }),
    play: (level, origin) => playLevel(game, level, origin),
    bestOf: ({ board }, read) => read(shelf.format).bests[boardKey(board)],
    describeBest: (count) => i18n.t("{count, plural, one {# move} other {# moves}}", { count }),
    stopChecking: () => solverWorker.stop(),
  };
}
