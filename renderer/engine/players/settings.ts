import { i18n } from "@lingui/core";
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { migration, shortText, wholeNumber } from "../saves/format";
import { Save } from "../saves/save";

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));

const schema = v.object({
  effectsVolume: v.optional(between(0, 1), 0.8),
  musicVolume: v.optional(between(0, 1), 0.5),
  palette: v.optional(v.picklist(["standard", "colour-blind", "high-contrast"]), "standard"),
  motion: v.optional(v.picklist(["system", "reduced", "full"]), "system"),
  textScale: v.optional(between(1, 1.3), 1),
  gameSpeed: v.optional(between(0.5, 1), 1),
  /** Whether to steer by tilt, for each game in which the player has chosen. */
  tiltIn: v.optional(v.record(shortText, v.boolean()), {}),
  tiltThreshold: v.optional(between(3, 15), 5),
  toldNoSensor: v.optional(v.boolean(), false),
  toldCoarseSensor: v.optional(v.boolean(), false),
  bindings: v.optional(
    v.record(shortText, v.object({ keys: v.array(shortText), buttons: v.array(wholeNumber) })),
    {},
  ),
});
export type Settings = v.InferOutput<typeof schema>;

/** Version 1 had one choice, made in the maze or for it, and a list of the other games that took tilt. */
const tiltByGame = migration(
  v.looseObject({
    tilt: v.optional(v.picklist(["ask", "on", "off"]), "ask"),
    tiltGames: v.optional(v.array(shortText), []),
  }),
  ({ tilt, tiltGames, ...rest }) => ({
    ...rest,
    tiltIn: {
      ...Object.fromEntries(tiltGames.map((gameId) => [gameId, tilt !== "off"])),
      ...(tilt !== "ask" && { maze: tilt === "on" }),
    },
  }),
);

export const settings = new Save("player", {
  name: "settings",
  label: () => i18n.t("Settings"),
  migrations: [tiltByGame],
  schema,
  empty: v.parse(schema, {}),
});

/** The page keeps this up to date. */
export const systemReducesMotion = signal(false);

export const reducedMotion = computed(() =>
  settings.value.motion === "system" ? systemReducesMotion.value : settings.value.motion === "reduced",
);
export const palette = computed(() => settings.value.palette);
