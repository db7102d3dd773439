import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../../engine/drawing/scene";
import type { Direction } from "../../engine/rules/direction";
import { listenForSwipes } from "../../input/swipe";

interface PlayfieldProps {
  scene: Scene;
  onSwipe?: (direction: Direction) => void;
  /** Controls and cards laid over the canvas. */
  children?: ComponentChildren;
}

export function Playfield({ scene, onSwipe, children }: PlayfieldProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (stage.current ? scene.mount(stage.current) : undefined), [scene]);
  useLayoutEffect(
    () => (stage.current && onSwipe ? listenForSwipes(stage.current, onSwipe) : undefined),
    [onSwipe],
  );
  return (
    <div class="playfield">
      <div ref={stage} class="stage" aria-hidden="true" />
      {children}
    </div>
  );
}
