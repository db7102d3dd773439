import { toggleMute } from "../engine/sound/audio";
import { forgetHeld, isBound, noteHeld, sendAction, sendInput, sendToCapturer } from "./actions";
import { isStrayConfirm } from "./double-press";
import { letterOn } from "./layout";
import { arrowDirection, goBack, moveFocus, openMenu } from "./menu-focus";

const confirmKeys = ["Enter", "NumpadEnter", "Space"];

export function listenToKeyboard(): void {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", ({ code }) => sendInput(code, "release"));
  addEventListener("blur", forgetHeld);
}

/** Ctrl+Z and similar shortcuts, matched by letter on every layout. A text field handles them itself. */
function onShortcut(event: KeyboardEvent): void {
  const letter = letterOn(event.code);
  const action = letter === "y" || (letter === "z" && event.shiftKey) ? "redo" : letter === "z" && "undo";
  if (action && !event.repeat && !(openMenu() instanceof HTMLDialogElement) && sendAction(action))
    event.preventDefault();
}

function onKeyDown(event: KeyboardEvent): void {
  const { code, repeat } = event;
  if (event.defaultPrevented || event.altKey || event.isComposing) return;
  if (event.ctrlKey || event.metaKey) return onShortcut(event);
  noteHeld(code);
  if (!repeat && sendToCapturer(code)) return event.preventDefault();
  const target = event.target instanceof Element ? event.target : document.body;
  const menu = openMenu();
  const direction = arrowDirection(code);
  const isInDialog = menu instanceof HTMLDialogElement;
  const pressed = target.closest(code === "Space" ? "button, a" : "button, a, input");

  if (pressed && confirmKeys.includes(code)) {
    // The key presses the focused control, but only once however long it is held.
    if (repeat || isStrayConfirm(pressed)) event.preventDefault();
    return;
  } else if (target.matches("input, textarea")) {
    const leavesField = target.matches("input") && (code === "ArrowUp" || code === "ArrowDown");
    if (!leavesField) return;
  } else if (isBound(code) && !isInDialog && !(menu && direction !== undefined)) {
    event.preventDefault();
    // After a game key, Enter should reach the game and not a button that was focused earlier.
    if (!menu) target.closest<HTMLElement>("main[tabindex]")?.focus();
    if (!repeat) sendInput(code, "press");
    return;
  }

  if (direction !== undefined) {
    event.preventDefault();
    moveFocus(direction);
  } else if (letterOn(code) === "m" && !repeat) {
    toggleMute();
  } else if (code === "Escape" && !isInDialog && !repeat) {
    goBack();
  }
}
