import { BackgroundWorker } from "../../engine/system/background-worker";
import { courseSeed } from "./course-id";
import type { Layout } from "./rules/game";
import type { RollJobs } from "./worker";

/** Finding a way through a course takes too long for the main thread. */
export const pilotWorker = new BackgroundWorker<RollJobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

type TestDrive = ReturnType<RollJobs["testDrive"]>;

/** A search can take seconds, and the editor and each retry ask about the same course. */
let last: { seed: string; answer: TestDrive } | undefined;

export const isDriveKnown = (layout: Layout): boolean => last?.seed === courseSeed(layout);

/** Undefined if the worker fails or is stopped. */
export async function testDrive({ rulesVersion, board }: Layout): Promise<TestDrive | undefined> {
  const seed = courseSeed({ rulesVersion, board });
  if (last?.seed === seed) return last.answer;
  const answer = await pilotWorker.run((jobs) => jobs.testDrive({ rulesVersion, board }));
  if (answer) last = { seed, answer };
  return answer;
}
