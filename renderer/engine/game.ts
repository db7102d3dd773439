import type { ComponentType } from "preact";
import type { OpenedFile } from "../host/host";
import type { Controls } from "../input/controls";
import type { Painter } from "./drawing/paint";
import type { GameId } from "./game-id";
import type { GameSaves, Recording, Seeded } from "./game-saves";
import type { Replay } from "../ui/game/replay";
import type { SaveFormat } from "./saves/format";

export interface Mode {
  id: string;
  label: string;
  about: string;
  /** A score in words: "level 12". */
  describe(score: number): string;
}

export interface Chart {
  title: string;
  bars: [label: string, value: number][];
  /** The value of a full bar, if not the largest. */
  most?: number;
}

/** What a game tells the arcade. It loads with the launcher, so it must stay light. */
export interface Game {
  id: string;
  title: string;
  tagline: string;
  modes: readonly Mode[];
  controls: Controls;
  /** The controls of its other screens, such as an editor, by the title under which they are rebound. */
  moreControls?: Record<string, Controls>;
  saves: GameSaves<Seeded, unknown>;
  /** Any saves beyond the three that every game has. */
  ownFormats: SaveFormat<unknown>[];
  /** Level files go to the game that says so. */
  opensLevels?: boolean;
  /** The best result so far, for the launcher's card. */
  best(): string | undefined;
  charts(): Chart[];
  /** The mode of its daily game, if it has one. The date is the seed. */
  dailyMode?: string;
  loadCover(): Promise<{ paintCover: Painter }>;
  load(): Promise<GameScreens>;
}

/** The rest of a game, loaded after the launcher. */
export interface GameScreens {
  /** `path` is the route after the game's own name. */
  Screen: ComponentType<{ path: string[] }>;
  /**
   * Sets up the game that an ID stands for, in a slot. Rejects with a message for the player. A set-up that takes
   * time must change nothing unless it `isStillWanted`.
   */
  begin(id: GameId, slot: string | undefined, isStillWanted: () => boolean): void | Promise<void>;
  /** Takes a recording from the game's own saves. */
  createReplay: (recording: Recording<never, never>) => Replay;
  openFile?: (file: OpenedFile) => void;
}

export function modeOf({ modes }: Game, id: string): Mode | undefined {
  return modes.find((mode) => mode.id === id);
}

/** The best score of the first mode that has one. */
export function bestScoreOf({ modes, saves }: Game): string | undefined {
  for (const mode of modes) {
    const { best } = saves.recordOf(mode.id);
    if (best !== undefined) return `${mode.label}: ${mode.describe(best)}`;
  }
  return undefined;
}
