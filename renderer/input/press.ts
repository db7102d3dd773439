import { isPalm } from "./strokes";

const pressedByPointer = new WeakSet<EventTarget>();

export interface PressHandlers {
  onPointerDown: (event: PointerEvent) => void;
  onClick: (event: MouseEvent) => void;
}

/**
 * Acts on pointer-down, for speed, and then ignores the click, so that no press counts twice.
 * Where a thumb may come to rest, `needsTap` makes a touch count only once it has lifted again.
 */
export function onPress(press: () => void, { needsTap = false } = {}): PressHandlers {
  return {
    onPointerDown(event) {
      const { button, currentTarget, pointerType } = event;
      if (button !== 0 || !currentTarget) return;
      pressedByPointer.delete(currentTarget);
      if (isPalm(event) || (needsTap && pointerType === "touch")) return;
      pressedByPointer.add(currentTarget);
      press();
    },
    onClick({ detail, currentTarget }) {
      const followsPointer = currentTarget && pressedByPointer.delete(currentTarget) && detail > 0;
      if (!followsPointer) press();
    },
  };
}
