import { TickRecorder } from "../../renderer/engine/rules/tick-recorder";
import { inputKinds, inputOf } from "../../renderer/games/cycles/rules/match";

/** So many ticks of Light Cycles, with the orders given at each tick. */
export function ticksOf(ticks, ordersByTick = {}) {
  const recorder = new TickRecorder(inputKinds);
  for (let tick = 0; tick < ticks; tick++) recorder.record((ordersByTick[tick] ?? []).map(inputOf));
  return recorder.take();
}
