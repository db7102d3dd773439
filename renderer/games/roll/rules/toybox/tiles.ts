import { arrowTiles, tile } from "../../../../levels/board/board";
import type { Ground } from "../ground";

/** The tiles that rules 2 adds. */
export const toyTile = {
  hill: "H",
  hollow: "U",
  ice: "I",
  bumper: "N",
  windmill: "T",
  switch: "S",
  timedGate: "Z",
  spring: "J",
  raft: "R",
  crumbling: "C",
  conker: "L",
} as const;

export const isWall = (symbol: string): boolean => symbol === tile.hedge || symbol === tile.rock;
export const isPit = (symbol: string): boolean => symbol === tile.pit || symbol === toyTile.raft;

const surfaces = tile.floor + tile.mud + toyTile.ice + toyTile.hill + toyTile.hollow + arrowTiles;
export const isSurface = (symbol: string): boolean => surfaces.includes(symbol);

export const sideways = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
export const allRound = [...sideways, [1, 1], [-1, 1], [-1, -1], [1, -1]] as const;

/** A cell holds one tile, so a thing stands on what most of its neighbours are: an apple amid ice lies on ice. */
export function surfaceUnder(ground: Ground, column: number, row: number): string {
  const symbol = ground.tileAt(column, row);
  if (isSurface(symbol) || isWall(symbol)) return symbol;
  const beside = sideways.map(([x, y]) => ground.tileAt(column + x, row + y)).filter(isSurface);
  const isMost = (surface: string): boolean =>
    beside.filter((other) => other === surface).length > Math.max(1, beside.length / 2);
  return beside.find(isMost) ?? tile.floor;
}

/** By cell: the tile that the ground is made of. */
export function surfacesOf(ground: Ground): string[] {
  const { tiles, width } = ground.board;
  return tiles
    .split("")
    .map((symbol, cell) =>
      symbol === tile.floor ? symbol : surfaceUnder(ground, cell % width, Math.floor(cell / width)),
    );
}
