import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { onPress } from "../../../input/press";
import { Icon } from "../../../ui/widgets/icon";
import type { Lock } from "../rules/lock";
import { isCrossedOut, type Notes } from "../rules/notes";
import { Glyph } from "./symbols";

interface KeypadProps {
  lock: Lock;
  press: (action: string) => void;
  notes?: Notes;
}

export function Keypad({ lock, press, notes }: KeypadProps): JSX.Element {
  const key = (action: string, face: JSX.Element, label: string, look = ""): JSX.Element => (
    <button
      key={action}
      type="button"
      class={`button key-${action} ${look}`}
      aria-label={label}
      data-first={action === "5" || undefined}
      {...onPress(() => press(action), { needsTap: true })}
    >
      {face}
    </button>
  );
  const digit = (symbol: string): JSX.Element =>
    key(
      symbol,
      <Glyph lock={lock} symbol={symbol} />,
      symbol,
      notes && isCrossedOut(lock, notes, symbol) ? "out" : "",
    );
  return (
    <div class={`keypad of-${lock.symbols.length}`} role="group" aria-label={i18n.t("Keypad")}>
      {Array.from(lock.symbols.replace("0", ""), digit)}
      {key("erase", <Icon name="erase" />, i18n.t("Delete"))}
      {lock.symbols.includes("0") && digit("0")}
      {key("enter", <Icon name="check" />, i18n.t("Enter"), "primary")}
    </div>
  );
}
