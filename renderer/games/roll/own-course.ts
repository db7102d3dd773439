import { i18n } from "@lingui/core";
import { notify } from "../../engine/system/notices";
import type { Level } from "../../levels/board/board";
import { startOwn } from "../../levels/start-own";
import type { GameOf } from "../../ui/game/contract";
import { beginRequest } from "../../ui/game/play-route";
import type { Origin } from "../maze/rules/setup";
import { solverWorker } from "../maze/solver-worker";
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
