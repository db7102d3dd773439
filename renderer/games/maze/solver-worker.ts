import { BackgroundWorker } from "../../engine/system/background-worker";
import type { MazeJobs } from "./worker";

/** Generating, and solving a large board, take too long for the main thread. */
export const solverWorker = new BackgroundWorker<MazeJobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
