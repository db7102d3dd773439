import { i18n } from "@lingui/core";
import { notify } from "../../../engine/notices";
import type { GameOf } from "../../../ui/game/contract";
import { beginRequest } from "../../../ui/game/play-route";
import type { Level } from "../rules/board";
import type { Origin } from "../rules/setup";
import { solverWorker } from "../solver-worker";
import { startOwn } from "../start-own";
import type { RollSetup } from "./rules/game";

export async function ownCourse(
  { name, author, board }: Level & { name: string },
  origin: Origin,
): Promise<RollSetup> {
  const pilotTime = await solverWorker.run(async (jobs) => (await jobs.testDrive(board))?.time);
  return { rulesVersion: 1, mode: "board", origin, name, author, board, pilotTime: pilotTime ?? null };
}

export async function playCourse(
  game: GameOf<RollSetup>,
  level: Level & { name: string },
  origin: Origin,
): Promise<void> {
  const isStillWanted = beginRequest();
  const setup = await ownCourse(level, origin);
  if (!isStillWanted()) return;
  await startOwn(game, setup, origin);
  if (setup.pilotTime === null) notify(i18n.t("The autopilot found no way to the flag."), "problem");
}
