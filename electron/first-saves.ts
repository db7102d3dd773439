import * as v from "valibot";
import type { FirstAnswers } from "./contract";
import type { SaveFolder } from "./save-folder";

const lastPlayer = v.fallback(v.pipe(v.string(), v.parseJson(), v.object({ current: v.string() })), {
  current: "p1",
});

/** The device's saves, and those of whoever played last. The page asks for any others, or for all if these cannot be read. */
export async function readFirstSaves(folder: SaveFolder): Promise<FirstAnswers["saves"]> {
  try {
    const device = await folder.read("device");
    const { current } = v.parse(lastPlayer, device["device.players"]?.main);
    return { device, [current]: await folder.read(current) };
  } catch {
    return {};
  }
}
