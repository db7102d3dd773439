import { clamp, easeOut, mix } from "../../../../engine/drawing/motion";
import { tile } from "../../../../levels/board/board";
import type { Ground, Vector } from "../../rules/ground";
import type { Body } from "../../rules/run";
import { allRound, isPit, toyTile } from "../../rules/toybox/tiles";
import { hop } from "../../rules/toybox/tuning";
import { flightSteps } from "../../rules/toys/spring";
import { fallSteps } from "../../rules/tuning";
import { type Frame, type Pose, roundShadow } from "./frame";

/** In walls: the middle of a rolling body, and the top of a spring's throw. */
const heights = { rolling: 0.65, thrown: 3.6 };
/** The share of a fall for which the body can still be seen. */
const sinking = 0.5;

/** The middle of the pit that a body is at the edge of. */
export function pitBeside(ground: Ground, { x, y }: Vector): Vector {
  const distance = (place: Vector): number => Math.hypot(place.x - x, place.y - y);
  const [nearest = { x, y }] = [[0, 0] as const, ...allRound]
    .map(([across, down]) => ({ x: Math.floor(x) + across + 0.5, y: Math.floor(y) + down + 0.5 }))
    .filter(
      (place) =>
        isPit(ground.tileAt(place.x, place.y)) || ground.tileAt(place.x, place.y) === toyTile.crumbling,
    )
    .sort((a, b) => distance(a) - distance(b));
  return nearest;
}

export type BodyPose = { place: Vector } & Required<Pick<Pose, "layer" | "height" | "scale" | "alpha">>;

/** Where a body is seen as it rolls, flies or falls. It draws the shadow too. */
export function placeBody(body: Body, { run: { ground }, shadow }: Frame): BodyPose {
  if (body.fallLeft > 0) {
    const share = clamp((1 - body.fallLeft / fallSteps) / sinking);
    const [pit, slid] = [pitBeside(ground, body), easeOut(share * 1.4)];
    const place = { x: mix(body.x, pit.x, slid), y: mix(body.y, pit.y, slid) };
    return {
      place,
      layer: "bodies",
      height: mix(heights.rolling, -0.6, share),
      scale: 1 - 0.7 * share ** 1.5,
      alpha: 1 - share ** 3,
    };
  }
  const [flight, rise] = body.hops > 0 ? [hop.steps, 0.4] : [flightSteps, 1];
  const share = clamp(body.flightLeft / flight);
  const aloft = 4 * share * (1 - share) * rise;
  const height = heights.rolling + aloft * heights.thrown;
  // It shrinks into an open edge, and grows again on the other side.
  const toEdge = Math.min(body.x, body.y, ground.board.width - body.x, ground.board.height - body.y);
  const isLeaving = toEdge < 0.5 && ground.tileAt(body.x, body.y) !== tile.hedge;
  const scale = (isLeaving ? 0.5 + toEdge : 1) * (1 + 0.55 * aloft);
  shadow(roundShadow, body, {
    height: 0.5 + aloft,
    scale: body.radius * 3 * (1 - 0.2 * aloft),
    alpha: 1 - 0.3 * aloft,
  });
  return { place: body, layer: aloft > 0.1 ? "air" : "bodies", height, scale, alpha: 1 };
}
