import { i18n } from "@lingui/core";
import type { Words } from "../../engine/text/words";
import { defaultKind, type Level } from "../../levels/board/board";
import { boardSeed } from "../../levels/files/board-id";
import { readLevel } from "../../levels/files/level-file";
import type { LevelFormat } from "../../levels/files/level-format";
import { looseThingsFaultOf, type MazeFault, mostLooseThings } from "./rules/faults";
import type { Challenge } from "./rules/setup";

const causes: Record<MazeFault["kind"], Words> = {
  "third-hedgehog": () => i18n.t("a third hedgehog (P); a level has one or two"),
  "lone-twin": () => i18n.t("a second hedgehog (P), but no second flag (G)"),
  "spare-flag": () => i18n.t("more flags (G) than hedgehogs (P)"),
  "many-things": () =>
    i18n.t("more than {looseThings} hedgehogs and apples in all", { looseThings: mostLooseThings }),
  "track-with-things": () => i18n.t("arrows and burrows cannot be mixed with apples or twins"),
};

export const mazeFormat: LevelFormat = {
  id: defaultKind,
  hasMoveLimit: true,
  ownTiles: [""],
  ownFaultOf({ board }) {
    const fault = looseThingsFaultOf(board);
    return fault && { cell: fault.cell, cause: causes[fault.kind]() };
  },
};

/** A level from a file has no seed, so its game ID spells out its limit and its rows. */
export const levelSeed = ({ limit, board }: Challenge): string => boardSeed(String(limit), board);

export function levelFromSeed(seed: string): Level {
  const [limit, ...rows] = seed.split("/");
  return readLevel(["name:", `moves: ${limit}`, ...rows].join("\n"), [mazeFormat]);
}
