import { i18n } from "@lingui/core";
import type { ComponentType, JSX } from "preact";
import type { Attempt } from "../../engine/attempts/attempt";
import type { AttemptSummary, GameSchemas } from "../../engine/attempts/formats";
import type { Bookkeeping, GameRules, Identity } from "../../engine/attempts/game-rules";
import type { Purpose } from "../../engine/attempts/purpose";
import type { Painter, Reel } from "../../engine/drawing/paint";
import type { GameId } from "../../engine/ids/game-id";
import type { IdOwner } from "../../engine/ids/pasted-id";
import type { Player } from "../../engine/players/players";
import type { Holder } from "../../engine/results/holders";
import type { ModeRecord } from "../../engine/results/records";
import type { Ranking, Recording } from "../../engine/results/result";
import type { Standing } from "../../engine/results/standings";
import type { TrophyFacts } from "../../engine/results/trophies";
import type { SaveFormat, SaveReader } from "../../engine/saves/format";
import type { Song } from "../../engine/sound/song";
import type { Words } from "../../engine/text/words";
import type { Controls } from "../../input/controls";
import type { Replay } from "./replay";

export interface Mode extends Ranking {
  id: string;
  label: Words;
  about: Words;
  /** A score in words: "level 12". */
  describe(score: number): string;
}

/** A game that is the same for everyone on a date. */
export interface Daily {
  /** Its name in the saves. A game's first daily has the game's ID. */
  key: string;
  mode: string;
  label: Words;
  /** Its stamp, as an SVG path on a 24-unit grid, and that stamp's colour. */
  stamp: readonly [drawing: string, colour: string];
  /** If not its game's. */
  cover?: Pick<GameFacts, "loadCover">;
  /** The default is the date itself. */
  seedFor?(date: string): string;
}

export interface Chart {
  title: string;
  /** `most` is the value that fills a bar, if not the largest in the chart. */
  bars: [label: string, value: number, most?: number][];
}

export interface GameCover {
  paintCover: Painter;
  /** It starts and ends on the cover, and plays on the launcher's card. */
  coverReel?: Reel;
  /** The cover as a toy, for the launcher's card. */
  LiveCover?: ComponentType;
}

/** What the arcade shows of a game before any of it has loaded. */
export interface GameFacts {
  id: string;
  title: Words;
  tagline: Words;
  loadCover(): Promise<GameCover>;
  /** The first is the default. */
  modes: readonly Mode[];
  controls: Controls;
  /** The controls of its other screens, such as an editor, with the title under which they are rebound. */
  moreControls?: [title: Words, controls: Controls][];
  dailies?: readonly Daily[];
  trophies?: readonly TrophyFacts[];
  findSeed?: IdOwner["findSeed"];
  /** The route of its start screen, if that is not its ID. */
  path?: string;
}

/** All that a game is. This part loads with the launcher, so it must stay light. */
export interface GameDefinition<Setup, State, Move>
  extends
    Omit<GameFacts, "trophies">,
    Pick<
      Bookkeeping<Setup, State, Move>,
      "identify" | "isTimed" | "onResult" | "playerResultsOf" | "trophies"
    > {
  saved: GameSchemas<Setup, Move>;
  /** Where `identify` gives each level a record of its own: what a record's key alone tells of its level. */
  levelOfRecord?(key: string): Pick<Identity, "mode" | "name">;
  /** Any saves beyond the three that every game has. */
  ownFormats?: SaveFormat<unknown>[];
  /** The best result so far, for the launcher, if that is not simply the best score. */
  best?(game: Game): string | undefined;
  charts?(game: Game): Chart[];
  load(): Promise<{ playable: Playable<Setup, State, Move> }>;
}

export interface ScreenProps<Setup> {
  game: GameOf<Setup>;
}

export interface PlayProps<Setup, State, Move> {
  game: GameOf<Setup> & Household<Setup, Move>;
  attempt: Attempt<Setup, State, Move>;
}

/** The rest of a game, loaded after the launcher. */
export interface Playable<Setup, State, Move> {
  rules: GameRules<Setup, State, Move>;
  /** The set-up that an ID stands for, or undefined if there is no such mode. It may throw a message for the player. */
  setUp(id: Identity["id"]): Setup | undefined | Promise<Setup | undefined>;
  StartScreen: ComponentType<ScreenProps<Setup>>;
  PlayScreen: ComponentType<PlayProps<Setup, State, Move>>;
  /** Routes of its own, by name. */
  screens?: Record<string, ComponentType<ScreenProps<Setup>>>;
  createReplay(recording: Recording<Setup, Move>): Replay;
  /** A recorded game in one picture. */
  pictureOf?(recording: Recording<Setup, Move>): Painter;
  /** For a game that is being played, or else for the game's other screens. */
  music?(playing?: { setup: Setup; state: State }): Song;

  /** Frees what its screens share, when the player leaves the game. */
  leave?(): void;
}

export interface ListedAttempt extends AttemptSummary {
  name: string;
  identity: Identity;
  /** Each place holds one game under way. */
  place: string;
  hasMoves: boolean;
}

/** A row of the records: a mode, or a level that has been played. */
export interface RecordEntry {
  key: string;
  label: string;
  mode: Mode;
}

export type ReplayKind = "last" | "best";

/** A game as the shell sees it, without its set-up, state and move types. Its methods read the current player's saves. */
export interface Game extends GameFacts {
  readonly formats: SaveFormat<unknown>[];
  /** The latest first. */
  attempts(): ListedAttempt[];
  /** `read` is for another player's saves. */
  recordEntries(read?: SaveReader): RecordEntry[];
  standingIn(entry: RecordEntry, read: SaveReader): Standing | undefined;
  recordOf(key: string, read?: SaveReader): ModeRecord;
  hasReplay(key: string, which: ReplayKind): boolean;
  best(): string | undefined;
  charts(): Chart[];
  load(): Promise<LoadedGame>;
  /** Starts the game that an ID stands for. Rejects with a message for the player. */
  startById(id: Identity["id"], purpose: Purpose): Promise<void>;
  resume(attemptId: string): Promise<void>;
  giveUp(attemptId: string): Promise<void>;
}

export interface LoadedGame {
  /** One of the game's own routes, or else its start screen. */
  screen(name: string | undefined): JSX.Element;
  playScreen(attemptId: string): JSX.Element | undefined;
  createReplay(key: string, which: ReplayKind): Replay | undefined;
  pictureOf(key: string, which: ReplayKind): Painter | undefined;

  leave(): void;
}

/** A game as its own screens see it, with the type of its set-up. */
export interface GameOf<Setup> extends Game {
  recordKeyOf(setup: Setup): string;
  idOf(setup: Setup): GameId;
  /** Of the game opened last, finished or not. */
  latestSetup(): Setup | undefined;
  /** Goes to this game, resuming it if it is under way. It asks before it replaces one with progress. */
  start(setup: Setup, purpose?: Purpose): Promise<void>;
  /** Like `start`, but only puts it among the games under way. */
  keepForLater(setup: Setup, purpose: Purpose): Promise<void>;
  /** Starts a game of this mode with a new seed. */
  startFresh(mode: string): Promise<void>;
}

export interface Household<Setup, Move> {
  /** Those of these players who have a best under this key, the best first. */
  holdersOf(key: string, players: Player[]): Promise<Holder<Setup, Move>[]>;
}

export function modeOf({ modes }: GameFacts, id: string): Mode | undefined {
  return modes.find((mode) => mode.id === id);
}

/** A player's best in words. One made with help says so, and shows only until there is another. */
export function describeBest(mode: Mode, { best, helpedBest }: ModeRecord): string | undefined {
  if (best) return mode.describe(best.score);
  return helpedBest && i18n.t("{score}, with help", { score: mode.describe(helpedBest.score) });
}

export function describeStanding(mode: Mode, score: number): string {
  return mode.tally ? mode.tally.describe(score) : mode.describe(score);
}

export function pathOf({ id, path = `/${id}` }: GameFacts): string {
  return path;
}

/** The games to continue, the latest first. Editor tests and games whose clock has not started are left out. */
export function unfinishedIn(game: Game): ListedAttempt[] {
  return game
    .attempts()
    .filter(
      ({ isOver, purpose, hasMoves, timeMs, identity }) =>
        !isOver && purpose.kind !== "test" && (hasMoves || timeMs > 0 || identity.isHandmade),
    );
}

/** The game under way in one of the places that `identify` names. */
export function unfinishedAt(game: Game, place: string): ListedAttempt | undefined {
  return unfinishedIn(game).find((attempt) => attempt.place === place);
}

/** The records in which the player has finished a game. */
export const playedEntriesOf = (game: Game): RecordEntry[] =>
  game.recordEntries().filter(({ key }) => game.recordOf(key).played > 0);
