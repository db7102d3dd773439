import { i18n } from "@lingui/core";
import { notify } from "../../engine/system/notices";
import type { NamedLevel } from "../../levels/board/board";
import type { Origin } from "../../levels/board/schemas";
import { startOwn } from "../../levels/start-own";
import type { GameOf } from "../../ui/game/contract";
import { beginRequest } from "../../ui/game/play-route";
import { layoutOf } from "./course-id";
import { courseFormat } from "./level-format";
import { pilotWorker } from "./pilot-worker";
import type { RollSetup } from "./rules/game";

export async function ownCourse(level: NamedLevel, origin: Origin): Promise<RollSetup> {
  const [{ name, author }, layout] = [level, layoutOf(level)];
  const pilotTime = await pilotWorker.run(async (jobs) => (await jobs.testDrive(layout))?.time);
  return { ...layout, mode: "board", origin, name, author, pilotTime: pilotTime ?? null };
}

export async function playCourse(game: GameOf<RollSetup>, level: NamedLevel, origin: Origin): Promise<void> {
  const isStillWanted = beginRequest();
  const setup = await ownCourse(level, origin);
  if (!isStillWanted()) return;
  await startOwn(game, setup, origin);
  if (setup.pilotTime === null) notify(i18n.t("The autopilot found no way to the flag."), "problem");
}

/** The course, if it came from a file or a game ID. */
export function outsideLevelOf(setup: RollSetup): NamedLevel | undefined {
  if (setup.mode !== "board" || setup.origin !== "outside") return undefined;
  const { board, name, author, rulesVersion } = setup;
  return { kind: courseFormat.id, rules: rulesVersion > 1 ? rulesVersion : undefined, board, name, author };
}
