const pressedByPointer = new WeakSet<EventTarget>();

export interface PressHandlers {
  onPointerDown: (event: PointerEvent) => void;
  onClick: (event: MouseEvent) => void;
}

/** A game key answers on the way down. The click that follows counts only if it came from a key or a screen reader. */
export function onPress(press: () => void): PressHandlers {
  return {
    onPointerDown({ button, currentTarget }) {
      if (button !== 0 || !currentTarget) return;
      pressedByPointer.add(currentTarget);
      press();
    },
    onClick({ detail, currentTarget }) {
      const followsPointer = currentTarget && pressedByPointer.delete(currentTarget) && detail > 0;
      if (!followsPointer) press();
    },
  };
}
