import { signal } from "@preact/signals";

/** What is printed on each key, by its code, in lower case. */
const layout = signal<ReadonlyMap<string, string>>(new Map());

/** Learns the keyboard layout from the system, where it is available, and from each key press. */
export function learnLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then(
    (map) => (layout.value = new Map([...map, ...layout.value])),
    () => {},
  );
  addEventListener("keydown", learnKey, true);
}

export function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  const isOwnLabel = shiftKey ? /^\p{L}$/u.test(key) : /^\S$/.test(key);
  if (isOwnLabel && !altKey && printedOn(code) !== key.toLowerCase())
    layout.value = new Map(layout.value).set(code, key.toLowerCase());
}

export function printedOn(code: string): string | undefined {
  return layout.value.get(code);
}

/** The Latin letter that a key stands for. A keyboard of another alphabet has them where a US one does. */
export function letterOn(code: string): string | undefined {
  const printed = printedOn(code);
  if (printed && /[a-z]/.test(printed)) return printed;
  return printed && !/\p{L}/u.test(printed) ? undefined : /^Key(.)$/.exec(code)?.[1]?.toLowerCase();
}
