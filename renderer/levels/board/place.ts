/** Counted from 1, as seen on screen. */
export function placeOf(
  cell: number,
  view: { seenAt(cell: number): readonly [column: number, row: number] },
): { row: number; column: number } {
  const [column, row] = view.seenAt(cell);
  return { row: row + 1, column: column + 1 };
}
