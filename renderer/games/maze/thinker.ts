import { Thinker } from "../../engine/thinker";
import type { Jobs } from "./worker";

export const thinker = new Thinker(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** Generating, and solving a large board, take too long for the main thread. */
export function inWorker<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  return thinker.ask([name, args]) as Promise<ReturnType<Jobs[Name]>>;
}
