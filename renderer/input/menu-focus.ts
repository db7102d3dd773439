import { getNextFocus } from "@bbc/tv-lrud-spatial";
import type { Direction } from "../engine/direction";

const arrowKeys = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"] as const;
const arrowKeyCodes = [38, 39, 40, 37] as const;

export function arrowDirection(code: string): Direction | undefined {
  const index = (arrowKeys as readonly string[]).indexOf(code);
  return index < 0 ? undefined : (index as Direction);
}

/** A dialog, or a card over a playfield. While one is open, directions and "confirm" belong to it. */
export function openMenu(): HTMLElement | null {
  return document.querySelector("dialog[open]") ?? document.querySelector("[data-menu]:not([inert] *)");
}

export function moveFocus(direction: Direction): void {
  const scope = openMenu() ?? document.body;
  const focused = document.activeElement;
  const from =
    focused instanceof HTMLElement && focused.matches("button, a, input, textarea") && scope.contains(focused)
      ? focused
      : null;
  const next = from ? getNextFocus(from, arrowKeyCodes[direction], scope) : firstControl(scope);
  next?.focus();
}

export function firstControl(scope: ParentNode): HTMLElement | null {
  return scope.querySelector("[data-first]") ?? scope.querySelector("button:enabled, a[href]");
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
