import { i18n } from "@lingui/core";
import { listOf } from "../../engine/text/words";
import { type Level, limits } from "../board/board";
import { LevelError, type LevelProblem } from "./level-error";
import { headerNames } from "./line-kinds";

function describeUnknown(symbol: string): string {
  if (symbol === "\t") return i18n.t("unknown tile (a tab); use dots or spaces for floor");
  if (!/[\p{C}\p{Z}]/u.test(symbol)) return i18n.t('unknown tile "{symbol}"', { symbol });
  const code = symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return i18n.t("unknown tile (the invisible character U+{code})", { code });
}

export function describeProblem(problem: LevelProblem): string {
  const { side, nameLength } = limits;
  switch (problem.kind) {
    case "unplayable":
      return problem.cause;
    case "unknown-kind":
      return i18n.t('the kind is "roll" or "maze"');
    case "moves-in-course":
      return i18n.t("a course has no move limit");
    case "rules-in-maze":
      return i18n.t('only a course has a choice of rules; add the line "kind: roll"');
    case "unknown-rules":
      return i18n.t("this version of Tiltcade knows rules 1 to {most}", problem);
    case "later-tile":
      return i18n.t('unknown tile "{symbol}"; it needs the line "rules: {rules}"', problem);
    case "not-utf-8":
      return i18n.t("this is not UTF-8 text; save the file as UTF-8");
    case "no-grid":
      return i18n.t("the file has no grid");
    case "long-name":
      return i18n.t("the name is longer than {nameLength} characters", { nameLength });
    case "long-author":
      return i18n.t("the author's name is longer than {nameLength} characters", { nameLength });
    case "second-fence":
      return i18n.t("a second block of code; paste one level at a time");
    case "quote-or-arrows":
      return i18n.t(
        'every row starts with ">"; take these off if they are quote marks, or put a "name:" line above them if they are arrows',
      );
    case "margin-or-floor":
      return i18n.t("every row but the first is indented; take the indent off, or write floor as dots");
    case "spaces-at-edge":
      return i18n.t("the spaces round the grid could be floor, which changes its size; write floor as dots");
    case "unknown-header":
      return i18n.t('unknown header "{header}:"; the headers are {known}', {
        header: problem.header,
        known: listOf(headerNames),
      });
    case "text-before-grid":
      return i18n.t("text before the grid; only one line, the name, may stand there");
    case "text-after-grid":
      return i18n.t("text after the grid");
    case "header-in-grid":
      return i18n.t("a header line inside the grid");
    case "blank-in-grid":
      return i18n.t("a blank line inside the grid; write an empty row as dots");
    case "name-or-row":
      return i18n.t(
        'a blank line inside the grid; write an empty row as dots; if the line above is the name, put "name:" before it',
      );
    case "many-rows":
      return i18n.t("the grid has more than {side} rows", { side });
    case "many-columns":
      return i18n.t("the grid has more than {side} columns", { side });
    case "second-header":
      return i18n.t('a second "{header}:" line', problem);
    case "unknown-tile":
      return describeUnknown(problem.symbol);
    case "not-json":
      return i18n.t("this is not valid JSON");
    case "missing-field":
      return i18n.t('"{field}" is missing', problem);
    case "not-text":
      return i18n.t('"{field}" must be text', problem);
    case "out-of-range":
      return i18n.t("{field} must be a whole number from 1 to {most}", problem);
    case "wrong-cell-count":
      return i18n.t('"field" has {cells} cells, but {rows} rows of {columns} need {needed}', {
        cells: problem.cells,
        rows: problem.rows,
        columns: problem.columns,
        needed: problem.rows * problem.columns,
      });
  }
}

export function describeLevelError({ line, column, problem }: LevelError): string {
  return i18n.t("line {line}, column {column}: {cause}", { line, column, cause: describeProblem(problem) });
}

/** Reads a level, and turns a refusal into an error whose message is for the player. */
export function explained(read: () => Level): Level {
  try {
    return read();
  } catch (error) {
    throw error instanceof LevelError ? new Error(describeLevelError(error)) : error;
  }
}
