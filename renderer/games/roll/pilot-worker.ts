import { BackgroundWorker } from "../../engine/system/background-worker";
import type { RollJobs } from "./worker";

/** Finding a way through a course takes too long for the main thread. */
export const pilotWorker = new BackgroundWorker<RollJobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
