import { BackgroundWorker } from "../../engine/system/background-worker";
import type { Layout } from "./rules/game";
import type { RollJobs } from "./worker";

/** Finding a way through a course takes too long for the main thread. */
export const pilotWorker = new BackgroundWorker<RollJobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** Undefined if the worker fails or is stopped. */
export function testDrive({
  rulesVersion,
  board,
}: Layout): Promise<ReturnType<RollJobs["testDrive"]> | undefined> {
  return pilotWorker.run((jobs) => jobs.testDrive({ rulesVersion, board }));
}
