import { getNextFocus } from "@bbc/tv-lrud-spatial";
import type { Direction } from "../engine/direction";

const arrowKeys = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const arrowKeyCodes = [38, 39, 40, 37] as const;

export function arrowDirection(code: string): Direction | undefined {
  const index = arrowKeys.indexOf(code);
  return index < 0 ? undefined : (index as Direction);
}

/** The top dialog, or a card over a playfield. While one is open, directions and "confirm" belong to it. */
export function openMenu(): HTMLElement | null {
  return (
    [...document.querySelectorAll<HTMLElement>("dialog[open]")].at(-1) ??
    document.querySelector("[data-menu]:not([inert] *)")
  );
}

/** The focused control. If there is none in reach, the obvious one takes the focus instead. */
function focusedControl(): HTMLElement | undefined {
  const scope = openMenu() ?? document.body;
  const focused = document.activeElement;
  if (
    focused instanceof HTMLElement &&
    focused.matches("button, a, input, textarea") &&
    scope.contains(focused)
  )
    return focused;
  // In a game the first button is Back, where a stray press must not land.
  const fallback =
    scope === document.body && scope.querySelector("main.game")
      ? null
      : scope.querySelector<HTMLElement>("button:enabled, a[href]");
  (scope.querySelector<HTMLElement>("[data-first]") ?? fallback)?.focus();
  return undefined;
}

export function moveFocus(direction: Direction): void {
  const from = focusedControl();
  const next = from && getNextFocus(from, arrowKeyCodes[direction], openMenu() ?? document.body);
  next?.focus();
  // Past the last control there may still be text to read.
  if (from && !next && direction % 2 === 0)
    from
      .closest("main")
      ?.querySelector(".page-body")
      ?.scrollBy(0, (direction - 1) * innerHeight * 0.4);
}

export function confirmFocused(): void {
  const control = focusedControl();
  if (control instanceof HTMLInputElement) control.form?.requestSubmit();
  else control?.click();
}

/** Closes the open dialog, or presses the screen's way out. */
export function goBack(): void {
  const menu = openMenu();
  if (menu instanceof HTMLDialogElement) menu.close();
  else
    (
      menu?.querySelector<HTMLElement>("[data-back]") ?? document.querySelector<HTMLElement>("[data-back]")
    )?.click();
}
