/** A position in the protocol of the 2010 Google AI Challenge, as one rider sees it. */
export interface ContestBoard {
  width: number;
  height: number;
  /** 1 for a wall or a rider, row by row. */
  walls: Uint8Array;
  me: number;
  rival: number;
}

export const largestSide = 170;

export function writeBoard({ width, height, walls, me, rival }: ContestBoard): string {
  const cells = Array.from(walls, (wall, cell) =>
    cell === me ? "1" : cell === rival ? "2" : wall ? "#" : " ",
  ).join("");
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  return `${width} ${height}\n${rows.join("\n")}\n`;
}

export function readSize(line: string): [width: number, height: number] {
  const [, width, height] = /^(\d+)\s+(\d+)$/.exec(line.trim())?.map(Number) ?? [];
  if (!width || !height) throw new Error(`expected "width height", not ${JSON.stringify(line.slice(0, 40))}`);
  if (Math.max(width, height) > largestSide)
    throw new Error(`a board is at most ${largestSide} cells a side`);
  return [width, height];
}

/** Adds a ring of wall, so that a board sent without a border does not wrap. */
export function readBoard(width: number, rows: string[]): ContestBoard {
  const edge = "#".repeat(width + 2);
  const cells = edge + rows.map((row) => `#${row.trimEnd().padEnd(width)}#`).join("") + edge;
  if (cells.length !== (width + 2) * (rows.length + 2))
    throw new Error(`a row is longer than ${width} cells`);
  const [me, rival] = [cells.indexOf("1"), cells.indexOf("2")];
  if (me < 0 || rival < 0 || /[^#12 ]/.test(cells))
    throw new Error(`a board needs a "1" and a "2", and otherwise only "#" and spaces`);
  const walls = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) walls[cell] = Number(cells[cell] !== " ");
  return { width: width + 2, height: rows.length + 2, walls, me, rival };
}
