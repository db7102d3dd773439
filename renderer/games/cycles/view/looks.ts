import { mirrored, type Pen, stroke } from "../../../engine/drawing/paint";
import { currentPlayer } from "../../../engine/players/players";
import { at } from "../../../engine/rules/lists";
import { type CyclesSetup, rivals } from "../rules/setup";
import { career } from "../saves";

/** What a rider wears, which changes nothing else. 0 is plain, and any other number a rival's place on the ladder. */
export interface Look {
  hull: number;
  trail: number;
  /** A rival's own, in place of the seat's. */
  colour?: string;
}

export const plainLook: Look = { hull: 0, trail: 0 };

/** None is near the cyan that they ride against. */
export const rivalColours = [
  "#9dff2e",
  "#ffe95c",
  "#ff8f1f",
  "#3dff8b",
  "#b9c8ff",
  "#ff4fd8",
  "#f4f4ff",
  "#ff5c5c",
  "#ffb870",
  "#d0b8a0",
  "#c77dff",
  "#ffd700",
];

/** Beating a rival unlocks a hull or a trail, alternately. */
export const prizeOf = (place: number): "hull" | "trail" => (place % 2 ? "hull" : "trail");

/** One side of each hull, from the nose to the tail, in cells. */
const halfHulls = [
  "M.8 0C.7-.36 .2-.4-.1-.5C-.5-.56-.7-.3-1.3-.3L-1.4 0",
  "M.8 0C.8-.8-.6-.8-.7-.25L-1.2-.3V0",
  "M.8 0L.4-.2L.3-.95L-.3-.3L-.9-.8L-1.1 0",
  "M.9 0L-1.4-.6L-.9 0",
  "M.8 0Q.2-.9-.6-.5L-.8-.12L-1.5-.3V0",
  "M.9 0L.3-.35L-.2-.7L-.6-.2L-1.6-.4L-1.3 0",
  "M.8 0L.2-.6L.1-.25L-.5-.7L-.6-.25L-1.3-.6L-1.1 0",
  "M.8 0C.8-.7-.2-.6-.6-.2Q-1-.5-1.6 0",
  "M.3 0L.95-.4L.1-.62L-1.2-.35L-1.4 0",
  "M1.1 0V-.1H.2L-.7-.9L-.6-.25L-1.3-.25V0",
  "M.7 0V-.55H-.2V-.35H-.5V-.55H-1.3V0",
  "M.9 0L0-.7L.05-.3L-1.5-.55L-.7 0",
  "M1 0L.2-.3L-.1-.9L-.4-.3L-1-.6L-.9-.2L-1.6 0",
];

export function hullOf(hull: number): Path2D {
  return mirrored(halfHulls[hull] ?? at(halfHulls, 0), 1, -1);
}

/** Drawn along one cell of wall, over the seat's own pattern. */
const trimmings: Record<number, [path: string, colour: string] | undefined> = {
  2: ["M0-.62V-.5M0 .62V.5", "#ffe95c"],
  4: ["M-.5-.2Q-.2-.8 .1-.5M0 .2Q.3 .8 .5 .5", "#7dff9a"],
  6: ["M-.5-.5L0 .5L.5-.5", "#ffffff"],
  8: ["M-.3-.6L.2 0L-.3 .6", "#ff5c5c"],
  10: ["M-.5-.5H.5M-.5 .5H.5M0-.5V.5", "#ffb870"],
  12: ["M-.5 0L0-.6L.5 0L0 .6Z", "#ffd700"],
};

export function paintTrimming(pen: Pen, trail: number): void {
  const [path, colour] = trimmings[trail] ?? [];
  if (colour) stroke(pen, new Path2D(path), colour, 0.14);
}

/** A rival has its own look, and each player the one that they chose. */
export function lookAt({ seats, players }: CyclesSetup, seat: number): Look {
  const place = rivals.findIndex((rival) => rival === seats[seat]) + 1;
  if (place > 0) return { hull: place, trail: place, colour: rivalColours[place - 1] };
  const seated = players?.find((player) => player.seat === seat);
  const isOwnSeat = players ? seated?.id === currentPlayer().id : seat === seats.indexOf("person");
  return isOwnSeat ? career.value : (seated?.look ?? plainLook);
}
