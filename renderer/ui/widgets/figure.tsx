import type { JSX } from "preact";

/** A large number above its caption. */
export function Figure({
  value,
  caption,
  class: extra = "",
}: {
  value: number | string;
  caption: string;
  class?: string;
}): JSX.Element {
  return (
    <p class={`figure ${extra}`}>
      <strong>{value}</strong> {caption}
    </p>
  );
}
