import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { type Area, areaAround } from "../../../engine/drawing/areas";
import type { Painter, Pen } from "../../../engine/drawing/paint";
import { reducedMotion, settings } from "../../../engine/players/settings";
import { watchPose } from "../../../input/tilt/pose";
import { needsCalibration } from "../../../ui/tilt/calibration-dialog";
import { Picture } from "../../../ui/widgets/picture";
import { isPageVisible } from "../../../ui/window-state";
import { type BallLook, ownCoat } from "../view/balls/ball-look";
import { momentOf } from "../view/moving/frame";
import { CoursePicture } from "../view/pictures";
import { Garden, hedgeCells, lawns } from "./garden";

/** It may be left standing at any moment, so it neither gasps nor blinks. */
const cheerful: BallLook = {
  ...ownCoat,
  face: (mood) => ownCoat.face(mood === "gasping" ? "cheering" : mood === "blinking" ? "calm" : mood),
};

/** In cells: how much of the hedge shows round the lawn. */
const margin = 0.4;
/** It is drawn larger than it rolls, as the star of the picture. */
const radius = 0.5;
const longestFrameMs = 100;

/** The garden, fitted to a picture. */
class GardenView {
  readonly garden: Garden;
  private readonly picture: CoursePicture;
  private readonly cellSize: number;
  private readonly area: Area;

  constructor(width: number, height: number) {
    const lawn = lawns()[width > 1.25 * height ? "wide" : "square"];
    const { board } = lawn;
    const hidden = 2 * (hedgeCells - margin);
    const fitting = Math.min(width / (board.width - hidden), height / (board.height - hidden));
    this.cellSize = Math.max(fitting, width / (board.width - 2), height / (board.height - 2));
    this.area = areaAround([board.width / 2, board.height / 2 - 0.15], width, height, this.cellSize);
    this.garden = new Garden(lawn);
    this.picture = new CoursePicture({ rulesVersion: 2, board }, 0, undefined, cheerful);
  }

  paintStill(pen: Pen): void {
    this.picture.paintStill(pen, this.area, this.cellSize);
  }

  paintMoving(pen: Pen): void {
    const moment = momentOf(this.garden.run);
    const bodies = moment.bodies.map((body) => ({ ...body, radius }));
    this.picture.paintMoving(pen, this.area, this.cellSize, { ...moment, bodies });
  }

  advance(deltaMs: number): void {
    this.garden.advance(deltaMs, (run) => this.picture.moving.react(run));
    this.picture.moving.advance(momentOf(this.garden.run), deltaMs);
  }
}

export const paintCover: Painter = (pen, width, height) => {
  const view = new GardenView(width, height);
  view.paintStill(pen);
  view.paintMoving(pen);
};

/** The cover, whose hedgehog rolls about as the device is tipped. Only what moves is painted again. */
export function LiveCover(): JSX.Element {
  const [view, setView] = useState<GardenView>();
  const layer = useRef<Pen>(null);
  const paintStill = useCallback<Painter>((pen, width, height) => {
    const fitted = new GardenView(width, height);
    fitted.paintStill(pen);
    setView(fitted);
  }, []);
  const paintMoving = useCallback<Painter>((pen) => view?.paintMoving((layer.current = pen)), [view]);
  const isTipped =
    isPageVisible.value &&
    !reducedMotion.value &&
    settings.value.tiltIn.roll !== false &&
    !needsCalibration();
  useEffect(() => {
    if (!view || !isTipped) return undefined;
    return followTips(view, () => {
      const pen = layer.current;
      pen?.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
      if (pen) view.paintMoving(pen);
    });
  }, [view, isTipped]);
  return (
    <>
      <Picture paint={paintStill} />
      <Picture paint={paintMoving} />
    </>
  );
}

/** Asks for frames only while something moves. Returns the function that stops it. */
function followTips(view: GardenView, show: () => void): () => void {
  let request: number | undefined;
  const drawAfter = (lastMs?: number): void => {
    request = view.garden.isMoving
      ? requestAnimationFrame((nowMs) => {
          view.advance(Math.min(nowMs - (lastMs ?? nowMs), longestFrameMs));
          show();
          drawAfter(nowMs);
        })
      : undefined;
  };
  const stopWatching = watchPose((pose) => {
    view.garden.hold(pose);
    if (request === undefined) drawAfter();
  });
  return () => {
    stopWatching();
    if (request !== undefined) cancelAnimationFrame(request);
  };
}
