import { type Direction, directionOf } from "../engine/rules/direction";
import { listenForStrokes } from "./strokes";

/** One stroke of a finger, pen or mouse is one swipe, sent as soon as its direction is clear. */
export function listenForSwipes(element: HTMLElement, onSwipe: (direction: Direction) => void): () => void {
  const listening = new AbortController();
  listenForStrokes(
    element,
    ({ from }, { clientX, clientY }) => onSwipe(directionOf(clientX - from.x, clientY - from.y)),
    listening.signal,
  );
  return () => listening.abort();
}
