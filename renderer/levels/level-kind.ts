import type { Area } from "../engine/drawing/areas";
import type { BoardFit } from "../engine/drawing/board-fit";
import type { Easel } from "../engine/drawing/easel";
import type { Painter, Pen } from "../engine/drawing/paint";
import type { SaveReader } from "../engine/saves/format";
import type { Words } from "../engine/text/words";
import type { Game, GameOf } from "../ui/game/contract";
import { defaultKind, type Level, type NamedLevel } from "./board/board";
import type { Origin } from "./board/schemas";
import type { Brush } from "./editor/brushes";
import type { LevelFormat } from "./files/level-format";

/** What the editor's check makes of a level. */
export interface Verdict {
  isSolvable: boolean;
  /** For a kind that has a move limit. */
  fewestMoves?: number;
  /** The level may have a new name or move limit by now. */
  describe(level: Level): string;
  /** Draws the way to the flag over the board. */
  paintWay?(pen: Pen, fit: BoardFit): void;
}

/** A level as the editor shows it. `seen` is the area in view, in cells. */
export interface DraftView {
  paint(pen: Pen, fit: BoardFit, seen: Area): void;
  /** Draws what moves, on up to four layers. */
  move?(easel: Easel, timeMs: number, seen: Area): void;
}

/** All that a game tells the editor, My levels and the shelf of its levels. */
export interface LevelKind extends LevelFormat {
  label: Words;
  brushes: readonly Brush[];
  /** Undefined if its worker fails. */
  check(level: Level): Promise<Verdict | undefined>;
  pictureOf(level: NamedLevel): Painter;
  /** Asked again when the level changes or is turned, but not when it is zoomed. */
  inEditor(level: NamedLevel, fit: BoardFit): DraftView;
  play(level: NamedLevel, origin: Origin): Promise<void>;
  /** A player's best at a level. Lower is better. */
  bestOf(level: Level, read: SaveReader): number | undefined;
  describeBest(score: number): string;
  /** Frees its worker. */
  stopChecking(): void;
}

interface LevelGame extends Game {
  loadLevelKind(): Promise<LevelKind>;
}

/** Marks a game as one that plays level files. Its kind of level loads when it is first needed. */
export function withLevels<Setup>(
  game: GameOf<Setup>,
  load: () => Promise<{ levelKindOf(game: GameOf<Setup>): LevelKind }>,
): GameOf<Setup> & LevelGame {
  return Object.assign(game, { loadLevelKind: async () => (await load()).levelKindOf(game) });
}

/** The default kind first. */
export async function loadLevelKinds(games: readonly Game[]): Promise<LevelKind[]> {
  const levelGames = games.filter((game): game is LevelGame => "loadLevelKind" in game);
  const kinds = await Promise.all(levelGames.map((game) => game.loadLevelKind()));
  return kinds.sort((a, b) => Number(b.id === defaultKind) - Number(a.id === defaultKind));
}
