import { effect, signal } from "@preact/signals";
import * as v from "valibot";

const memory = signal<Record<string, string>>({});

/** What belongs to this window alone, such as who is playing. It lives in the history entry, and so outlasts a reload. */
export function restoreTabMemory(): void {
  const { state } = history;
  if (v.is(v.record(v.string(), v.string()), state)) memory.value = state;
  const stamp = (): void => history.replaceState(memory.value, "");
  effect(stamp);
  addEventListener("hashchange", stamp);
}

export function recallInTab(key: string): string | undefined {
  return memory.value[key];
}

export function rememberInTab(key: string, value: string): void {
  if (memory.peek()[key] !== value) memory.value = { ...memory.peek(), [key]: value };
}
