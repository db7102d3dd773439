import { BackgroundWorker } from "../../engine/system/background-worker";
import { route } from "../../ui/router";
import type { MazeJobs } from "./worker";

/** Generating, and solving a large board, take too long for the main thread. */
export const solverWorker = new BackgroundWorker<MazeJobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** The maze and Roll share the thread, and the screen that comes next may have given it a job already. */
export function releaseSolver(): void {
  if (route.peek()[0] !== "maze") solverWorker.stop();
}
