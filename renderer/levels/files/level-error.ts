export type LevelProblem =
  | { kind: "unplayable"; cause: string }
  | {
      kind:
        | "not-utf-8"
        | "not-json"
        | "no-grid"
        | "unknown-kind"
        | "moves-in-course"
        | "rules-in-maze"
        | "long-name"
        | "long-author"
        | "second-fence"
        | "quote-or-arrows"
        | "margin-or-floor"
        | "spaces-at-edge"
        | "text-before-grid"
        | "text-after-grid"
        | "header-in-grid"
        | "blank-in-grid"
        | "name-or-row"
        | "many-rows"
        | "many-columns";
    }
  | { kind: "second-header" | "unknown-header"; header: string }
  | { kind: "unknown-tile"; symbol: string }
  | { kind: "later-tile"; symbol: string; rules: number }
  | { kind: "unknown-rules"; most: number }
  | { kind: "missing-field" | "not-text"; field: string }
  | { kind: "out-of-range"; field: string; most: number }
  | { kind: "wrong-cell-count"; cells: number; rows: number; columns: number };

export class LevelError extends Error {
  constructor(
    readonly line: number,
    readonly column: number,
    readonly problem: LevelProblem,
  ) {
    super(`${line}:${column} ${problem.kind}`);
  }
}
