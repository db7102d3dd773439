import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import { type Board, commonTiles, defaultKind, type Level, limits } from "../board/board";
import { type CommonFault, commonFaultOf } from "../board/faults";

/** Why a level cannot be played, in words, and the cell to blame. */
export interface ExplainedFault {
  cell: number;
  cause: string;
  /** Something is missing, so no cell is really to blame. */
  isNowhere?: boolean;
}

/** What the file reader needs to know of a kind of level. */
export interface LevelFormat {
  /** As written after `kind:`. */
  id: string;
  hasMoveLimit: boolean;
  /** The tiles that each version of its rules adds to the common ones, from version 1 on. */
  ownTiles: readonly string[];
  /** For a level that has no common fault. */
  ownFaultOf(level: Level): ExplainedFault | undefined;
}

/** A level of a kind that is not among them is taken for the first. */
export function formatOf<Format extends LevelFormat>(
  formats: readonly Format[],
  { kind = defaultKind }: Pick<Level, "kind">,
): Format {
  return formats.find(({ id }) => id === kind) ?? at(formats, 0);
}

export function tilesOf({ ownTiles }: LevelFormat, rules = 1): string {
  return commonTiles + ownTiles.slice(0, rules).join("");
}

/** The first version of the rules that has all of these tiles, unless version 1 will do. */
export function rulesNeededFor(tiles: string, { ownTiles }: LevelFormat): number | undefined {
  const last = ownTiles.findLastIndex((added) => Array.from(added).some((symbol) => tiles.includes(symbol)));
  return last > 0 ? last + 1 : undefined;
}

function describeCommon({ kind, cell }: CommonFault, { tiles }: Board): string {
  const symbol = tiles.charAt(cell);
  switch (kind) {
    case "foreign-tile":
      return i18n.t('unknown tile "{symbol}"', { symbol });
    case "no-hedgehog":
      return i18n.t("the level has no hedgehog (P)");
    case "no-flag":
      return i18n.t("the level has no flag (G)");
    case "many-keys":
      return i18n.t("more than {keys} keys", { keys: limits.keys });
    case "lone-burrow":
      return i18n.t("burrow {digit} has no twin", { digit: symbol });
    case "third-burrow":
      return i18n.t("a third burrow {digit}; burrows come in pairs", { digit: symbol });
  }
}

export function faultOf(level: Level, format: LevelFormat): ExplainedFault | undefined {
  const common = commonFaultOf(level.board, tilesOf(format, level.rules));
  return common
    ? {
        cell: common.cell,
        cause: describeCommon(common, level.board),
        isNowhere: common.kind.startsWith("no-"),
      }
    : format.ownFaultOf(level);
}

export const latestRulesOf = ({ ownTiles }: LevelFormat): number | undefined =>
  ownTiles.length > 1 ? ownTiles.length : undefined;

/** A level keeps its rules until something is drawn on it that only later rules allow. */
export function rulesForDrawing(level: Level, format: LevelFormat): number | undefined {
  const latest = latestRulesOf(format);
  if (level.rules === latest || !faultOf(level, format)) return level.rules;
  const isMendedByLatest = !faultOf({ ...level, rules: latest }, format);
  return isMendedByLatest ? latest : (rulesNeededFor(level.board.tiles, format) ?? level.rules);
}
