import { i18n } from "@lingui/core";
import * as v from "valibot";
import { allPlayers, type Player } from "../../../engine/players/players";
import type { PlayerResult, Result } from "../../../engine/results/result";
import type { RecordedTicks } from "../../../engine/rules/tick-recorder";
import { Save } from "../../../engine/saves/save";
import type { RollSetup, Turn } from "../rules/game";
import { type Cup, cupSchema, type Seat, seatSchema } from "./rules";

/** The device's, since a cup belongs to all who are in it. `seats` is who has been picked for the next. */
export const cups = new Save<{ seats: Seat[]; current: Cup | null }>("device", {
  name: "roll-cup",
  label: () => i18n.t("Roll: the Cup"),
  schema: v.object({ seats: v.array(seatSchema), current: v.nullable(cupSchema) }),
  empty: { seats: [], current: null },
});

/** Undefined once that cup has been put away. */
export function cupOf(turn: Turn | undefined): Cup | undefined {
  const { current } = cups.value;
  return current && current.id === turn?.cup ? current : undefined;
}

/** A player who has been deleted goes on as a guest. */
export const playerIn = (seat: Seat | undefined): Player | undefined =>
  allPlayers().find(({ id }) => id === seat?.player);

/** A finished turn is an ordinary run of the player in its seat. A guest's is nobody's, nor is one that is given up. */
export function playerResultsOf(
  result: Result<RollSetup, RecordedTicks>,
): PlayerResult<RollSetup, RecordedTicks>[] {
  const { turn, ...setup } = result.setup;
  if (!turn) return [{ result }];
  const player = playerIn(cupOf(turn)?.seats[turn.seat]);
  return player && result.won ? [{ owner: player.id, result: { ...result, setup } }] : [];
}
