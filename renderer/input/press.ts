const pressedByPointer = new WeakSet<EventTarget>();

export interface PressHandlers {
  onPointerDown: (event: PointerEvent) => void;
  onClick: (event: MouseEvent) => void;
}

/** Acts on pointer-down, for speed. A click acts only if it came from a key or a screen reader, so no press counts twice. */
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
