import { i18n } from "@lingui/core";
import { sum } from "../../engine/rules/lists";
import { starsInWords, type Words } from "../../engine/text/words";
import type { Mode } from "../../ui/game/contract";
import { type controls, startKey } from "./controls";
import type { SimonState } from "./rules/game";
import type { SimonMode } from "./rules/modes";
import { doublePressMs, pressMs } from "./rules/timing";
import { stars } from "./saves";

// This table loads with the launcher, so it names its pictures instead of importing them.
export type CardPicture = "console" | "animals" | "sixPads" | "stripes" | "circuitBoard" | "people";
export type Toy = "console" | "animals" | "circuitBoard";

/** How a mode reads, looks and answers the player. Its rules are in rules/modes.ts. */
export interface ModeLook {
  /** What the launcher and Records say of it. */
  listing: Omit<Mode, "id">;
  placeInRecords: number;
  card: CardPicture;
  help(): [string, string, string];

  /** What is drawn, and played on. */
  toy: Toy;
  padNames(): string[];
  /** The action of each place. A key stays with its place when the colours move. */
  padActions: readonly (keyof typeof controls.actions)[];
  /** Where the device is tipped to press a pad, and the place that each direction presses. */
  tilt: { towards: "corners" | "edges"; places: readonly (number | undefined)[] };
  hasLcd: boolean;
  hasResetButton: boolean;
  hasStripes: boolean;
  hasAnimalVoices: boolean;

  /** How long a press lights and sounds. */
  pressMs: number;
  /** The same pad again within this time is ignored. */
  doubleTapMs: number;
  hasFanfare: boolean;
  /** Whether even the last mistake passes without a buzz, a red flash or a sign of refusal. */
  losesGently: boolean;
  /** Whether signs and large buttons stand in for words. */
  needsNoReading: boolean;

  /** While the game waits to start. Without it, the status line says whose turn it is. */
  startPrompt?: Words;
  startHeading: Words;
  /** Stays beside the pads during play. */
  reminder?: Words;
  /** Whether a hand points at the right pad, given the player's record in this mode. */
  isCoached?(state: SimonState, record: { played: number; won: number }): boolean;

  restartsOnTap: boolean;
  restartsOnAnyKey: boolean;
  goalGrowsWithWins: boolean;
  /** Whether the ending offers to play the last and the longest sequence. */
  offersLastAndLongest: boolean;
}

const byLevel = { describe: (level: number) => i18n.t("level {level}", { level }), hasSecret: true };

const usual: Omit<ModeLook, "listing" | "placeInRecords" | "card" | "help"> = {
  toy: "console",
  padNames: () => [
    i18n.t("Green"),
    i18n.t("Red"),
    i18n.t("Yellow"),
    i18n.t("Blue"),
    i18n.t("Orange"),
    i18n.t("Purple"),
  ],
  padActions: ["green", "red", "yellow", "blue", "orange", "purple"],
  tilt: { towards: "corners", places: [0, 1, 3, 2] },
  hasLcd: false,
  hasResetButton: false,
  hasStripes: false,
  hasAnimalVoices: false,
  pressMs,
  doubleTapMs: 0,
  hasFanfare: true,
  losesGently: false,
  needsNoReading: false,
  startHeading: () => i18n.t("Ready?"),
  restartsOnTap: false,
  restartsOnAnyKey: false,
  goalGrowsWithWins: false,
  offersLastAndLongest: false,
};

export const modeLooks: Record<SimonMode, ModeLook> = {
  classic: {
    ...usual,
    listing: {
      label: () => i18n.t("Classic"),
      about: () => i18n.t("Shows only the new colour, and never ends"),
      ...byLevel,
    },
    placeInRecords: 1,
    card: "console",
    help: () => [
      i18n.t("Each level shows one new colour, and only that one."),
      i18n.t("Press the whole sequence, from its very first colour."),
      i18n.t("One mistake ends the game. How far can you get?"),
    ],
    reminder: () => i18n.t("Only the new colour is shown. Press them all, from the first."),
    isCoached: ({ sequence }, { played }) => played === 0 && sequence.length === 2,
    restartsOnTap: true,
    restartsOnAnyKey: true,
  },
  starter: {
    ...usual,
    listing: {
      label: () => i18n.t("Starter"),
      about: () => i18n.t("Four animals sing, for the very young"),
      ...byLevel,
    },
    placeInRecords: 2,
    card: "animals",
    help: () => [
      i18n.t("Listen to the animals sing."),
      i18n.t("Press them in the same order. There is no hurry."),
      i18n.t("A slip costs a heart. Finish the song, and they have a party."),
    ],
    toy: "animals",
    hasAnimalVoices: true,
    // An animal needs longer for its note.
    pressMs: 2 * pressMs,
    doubleTapMs: 2 * doublePressMs,
    losesGently: true,
    needsNoReading: true,
    isCoached: ({ sequence, hearts }, { won }) => won === 0 && (sequence.length <= 2 || hearts === 1),
    restartsOnTap: true,
    goalGrowsWithWins: true,
  },
  challenge: {
    ...usual,
    listing: {
      label: () => i18n.t("Challenges"),
      about: () => i18n.t("24 tasks, each with a twist"),
      describe: (number) => i18n.t("task {number}", { number }),
      tally: { of: (read) => sum(Object.values(read(stars.format))), describe: starsInWords },
      hasSecret: true,
    },
    placeInRecords: 3,
    card: "sixPads",
    help: () => [
      i18n.t("Each task shows its twist before it starts."),
      i18n.t("Watch the whole sequence, then answer it with the twist."),
      i18n.t("A slip costs a heart. Each heart that is left is a star."),
    ],
    startPrompt: () => i18n.t("Press Start when you are ready"),
  },
  "1978": {
    ...usual,
    listing: {
      label: () => i18n.t("1978"),
      about: () => i18n.t("The whole sequence, faster and faster"),
      ...byLevel,
    },
    placeInRecords: 5,
    card: "stripes",
    help: () => [
      i18n.t("Watch the whole sequence. It speeds up as it grows."),
      i18n.t("Repeat it, and do not wait too long between presses."),
      i18n.t("Reach the length that you chose, and you win."),
    ],
    hasStripes: true,
    offersLastAndLongest: true,
  },
  board: {
    ...usual,
    listing: {
      label: () => i18n.t("Circuit board"),
      about: () => i18n.t("Three LEDs, an LCD and ten rounds"),
      ...byLevel,
    },
    placeInRecords: 4,
    card: "circuitBoard",
    help: () => [
      i18n.t("Press {key} to start, and watch the LEDs.", { key: startKey() }),
      i18n.t("Repeat the sequence on the buttons under them."),
      i18n.t("It grows each round. Ten rounds win."),
    ],
    toy: "circuitBoard",
    padNames: () => ["W", "C", "E"],
    padActions: ["west", "centre", "east"],
    tilt: { towards: "edges", places: [undefined, 2, 1, 0] },
    hasLcd: true,
    hasResetButton: true,
    // The next playback follows too soon for one.
    hasFanfare: false,
    startPrompt: () => i18n.t("Press {key} to start", { key: startKey() }),
    startHeading: () => i18n.t("Press {key}", { key: startKey() }),
  },
  party: {
    ...usual,
    listing: {
      label: () => i18n.t("Party"),
      about: () => i18n.t("Pass it round, each adding a step"),
      ...byLevel,
    },
    placeInRecords: 6,
    card: "people",
    help: () => [
      i18n.t("Take the device and watch the sequence so far."),
      i18n.t("Repeat it, add one step of your own, and pass it on."),
      i18n.t("A mistake puts you out. The last one in wins."),
    ],
  },
};
