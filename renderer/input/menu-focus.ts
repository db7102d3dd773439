import { type Direction, up } from "../engine/rules/direction";
import { isStrayConfirm } from "./double-press";
import { distanceTowards } from "./nearest";

const arrowKeys = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const controlSelector = "button:enabled, a[href], input, textarea";

/** For a screen that holds the focus itself. A click leaves the focus alone, so that Enter still means what it means there. */
export const takingKeys = {
  tabIndex: -1,
  onMouseDown(event: MouseEvent): void {
    if ((event.target as Element).closest("button")) event.preventDefault();
  },
};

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

/** The focused control. If no usable control has the focus, the default one is given it. */
function focusedControl(): HTMLElement | undefined {
  const scope = openMenu() ?? document.body;
  const focused = document.activeElement;
  if (
    focused instanceof HTMLElement &&
    focused.matches("button, a, input, textarea") &&
    scope.contains(focused)
  )
    return focused;
  if (scope.matches("[data-arriving]")) return undefined;
  // In a game the first button is Back, where a stray press must not land.
  const fallback =
    scope === document.body && scope.querySelector("main.game")
      ? null
      : scope.querySelector<HTMLElement>("button:enabled, a[href]");
  (scope.querySelector<HTMLElement>("[data-first]") ?? fallback)?.focus();
  return undefined;
}

function scrollerOf(control: Element): Element | undefined {
  for (let box = control.parentElement; box; box = box.parentElement)
    if (box.scrollHeight > box.clientHeight && getComputedStyle(box).overflowY === "auto") return box;
  return undefined;
}

function nextControl(from: HTMLElement, direction: Direction): HTMLElement | undefined {
  const box = from.getBoundingClientRect();
  const area = scrollerOf(from) ?? (direction % 2 ? from.closest("header") : null);
  let nearest: { control?: HTMLElement; distance: number } = { distance: Infinity };
  for (const control of (openMenu() ?? document.body).querySelectorAll<HTMLElement>(controlSelector)) {
    if (control === from || !control.checkVisibility() || control.closest("[inert]")) continue;
    // Items scrolled out of view lie under other controls, so the focus leaves a list or bar only when nothing in it lies that way.
    const leavesList =
      area?.contains(control) === false ||
      (direction === up && from.closest(".page-body") && !control.closest(".page-body"));
    const distance =
      distanceTowards(direction, box, control.getBoundingClientRect()) + (leavesList ? 1e6 : 0);
    if (distance < nearest.distance) nearest = { control, distance };
  }
  return nearest.control;
}

export function moveFocus(direction: Direction): void {
  const from = focusedControl();
  const next = from && nextControl(from, direction);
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
  if (!control || isStrayConfirm(control)) return;
  if (control instanceof HTMLInputElement) control.form?.requestSubmit();
  else control.click();
}

/** Closes the open dialog, or presses the screen's Back button. */
export function goBack(): void {
  const menu = openMenu();
  if (menu instanceof HTMLDialogElement) menu.close();
  else if (!menu?.matches("[data-arriving]"))
    (
      menu?.querySelector<HTMLElement>("[data-back]") ?? document.querySelector<HTMLElement>("[data-back]")
    )?.click();
}
