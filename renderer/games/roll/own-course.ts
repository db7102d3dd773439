import { i18n } from "@lingui/core";
import { notify } from "../../engine/system/notices";
import type { NamedLevel } from "../../levels/board/board";
import type { Origin } from "../../levels/board/schemas";
import { startOwn } from "../../levels/start-own";
import type { GameOf } from "../../ui/game/contract";
import { beginRequest } from "../../ui/game/play-route";
import { layoutOf } from "./course-id";
import { courseFormat } from "./level-format";
import { describeNoWay } from "./narration";
import { isDriveKnown, testDrive } from "./pilot-worker";
import { noteProof, proofOf, provenTimes } from "./proofs";
import type { Layout, RollSetup } from "./rules/game";
import { medalTimesOf } from "./rules/medals";

/** A longer wait is explained. */
const patienceMs = 600;

async function findPilotTime(layout: Layout): Promise<void> {
  const timer = setTimeout(() => notify(i18n.t("Working out the medal times…")), patienceMs);
  const answer = await testDrive(layout);
  clearTimeout(timer);
  if (answer) noteProof(layout, { pilot: answer.drive?.time ?? null });
}

export async function ownCourse(level: NamedLevel, origin: Origin): Promise<RollSetup> {
  const [{ name, author }, layout] = [level, layoutOf(level)];
  // The Hare can take seconds, and a test from the editor must start at once.
  const mayWait = origin !== "editor" || layout.rulesVersion === 1;
  if (isDriveKnown(layout) || (mayWait && proofOf(layout).pilot === undefined)) await findPilotTime(layout);
  return { ...layout, ...provenTimes(layout), mode: "board", origin, name, author };
}

export async function playCourse(game: GameOf<RollSetup>, level: NamedLevel, origin: Origin): Promise<void> {
  const isStillWanted = beginRequest();
  const setup = await ownCourse(level, origin);
  if (!isStillWanted()) return;
  await startOwn(game, setup, origin);
  if (origin !== "editor" && !medalTimesOf(setup)) notify(describeNoWay(setup), "problem");
}

/** The course, if it came from a file or a game ID. */
export function outsideLevelOf(setup: RollSetup): NamedLevel | undefined {
  if (setup.mode !== "board" || setup.origin !== "outside") return undefined;
  const { board, name, author, rulesVersion } = setup;
  return { kind: courseFormat.id, rules: rulesVersion > 1 ? rulesVersion : undefined, board, name, author };
}
