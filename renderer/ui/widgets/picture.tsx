import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepPainted } from "../../engine/drawing/canvas-box";
import type { Painter } from "../../engine/drawing/paint";
import { palette } from "../../engine/players/settings";
import type { GameCover, GameFacts } from "../game/contract";
import { firstScreenShown } from "../loading";

/** A decoration painted at the device's own pixels, again whenever its size or its painter changes. */
export function Picture({ paint }: { paint: Painter | undefined }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = frame.current;
    const canvas = element?.querySelector("canvas");
    const pen = canvas?.getContext("2d");
    if (!element || !canvas || !pen || !paint) return undefined;
    const stopPainting = keepPainted(element, canvas, ({ width, height }) => {
      canvas.width = width;
      canvas.height = height;
      pen.lineCap = pen.lineJoin = "round";
      if (width > 0 && height > 0) paint(pen, width, height);
    });
    return () => {
      stopPainting();
      // Frees the pixels now rather than at some later garbage collection.
      if (!element.isConnected) canvas.width = 0;
    };
  }, [paint, palette.value]);
  return (
    <span ref={frame} class="picture" aria-hidden="true">
      <canvas />
    </span>
  );
}

type GameWithCover = Pick<GameFacts, "loadCover">;
const covers = new Map<GameWithCover, GameCover>();

export function Cover({ game, isLive }: { game: GameWithCover; isLive?: boolean }): JSX.Element {
  const [cover, setCover] = useState(covers.get(game));
  useEffect(() => {
    void firstScreenShown()
      .then(() => game.loadCover())
      .then((loaded) => {
        covers.set(game, loaded);
        setCover(loaded);
      });
  }, [game]);
  return isLive && cover?.LiveCover ? <cover.LiveCover /> : <Picture paint={cover?.paintCover} />;
}
