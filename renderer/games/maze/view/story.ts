import { arch, clamp, easeOut, mix } from "../../../engine/drawing/motion";
import {
  box,
  circle,
  fill,
  fullTurn,
  lettering,
  type Pen,
  placed,
  type Reel,
} from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/rules/lists";
import { colourIn, drawn, outlined } from "../../../levels/art/crayon";
import { gifts } from "../../../levels/art/gifts";
import { paintDressed } from "../../../levels/art/hedgehog";
import { paletteOf } from "../../../levels/art/palettes";
import { paintTile } from "../../../levels/art/tiles";
import { tile } from "../../../levels/board/board";

// A scene is painted 1000 units wide and 560 high, around the origin.

const groundY = 130;
const skies = [
  "#cfeaff",
  "#b9cfd0",
  "#ffe2b0",
  "#bfe0ff",
  "#c9b8e8",
  "#ffe0e6",
  "#ffe9b8",
  "#dcebe2",
  "#2c3768",
];

/** Progress through one part of the scene, from 0 to 1. */
const during = (timeMs: number, fromMs: number, toMs: number): number =>
  clamp((timeMs - fromMs) / (toMs - fromMs));

function paintLandscape(pen: Pen, world: number): void {
  const palette = paletteOf(world);
  const isNight = world === skies.length - 1;
  fill(pen, box(-2000, -2000, 4000, 4000), at(skies, world));
  outlined(pen, circle(-330, -180, 46), isNight ? "#fff6cf" : "#ffe066");
  if (isNight)
    for (const star of range(40))
      fill(pen, circle(((star * 271) % 1300) - 650, ((star * 113) % 330) - 330, 2.5), "#fff");
  outlined(
    pen,
    "M-2000 40Q-700-60-400-20T100-30T700-10T2000 0V2000H-2000Z",
    isNight ? "#b9c8ea" : palette.squares,
  );
  for (const index of range(17))
    placed(pen, index * 92 - 736, 40 + 12 * Math.sin(index * 1.7), 1.15, () =>
      paintTile(pen, tile.hedge, palette, index % 3),
    );
  outlined(pen, "M-2000 100Q-300 78 0 96T2000 90V2000H-2000Z", palette.paper);
  for (const index of range(12))
    placed(pen, index * 110 - 600, 215 + 30 * Math.sin(index * 2.3), 1.3, () => palette.scenery.ground(pen));
}

/** A hollow log with a round door and a chimney. */
function paintHome(pen: Pen): void {
  colourIn(pen, "M215-120H255V-30H215Z", ["#c9c2bc", "#7d756e"], 2);
  colourIn(pen, "M20 165Q0-70 240-62Q470-70 450 165Z", ["#b98448", "#6b4420"], 1);
  outlined(
    pen,
    "M48 0Q90-84 240-78Q390-84 425 0q-30 16-55-12q-40 26-75-6q-50 26-100 0q-40 30-80 8q-34 26-67 10Z",
    "#fff",
  );
  outlined(pen, "M80 165V110Q80 45 140 45T200 110V165Z", "#5f3a1c");
}

function walker(
  pen: Pen,
  x: number,
  timeMs: number,
  isWalking: boolean,
  paint: () => void,
  scale = 1.7,
): void {
  const bob = isWalking ? Math.abs(Math.sin(timeMs / 110)) : 0;
  placed(pen, x, groundY - bob * 14, scale, paint, isWalking ? 0.06 * Math.sin(timeMs / 110) : 0);
}

/** The world's creature gives the hedgehog something to wear. */
function paintGiving(pen: Pen, world: number, timeMs: number): void {
  const [walk, flight, joy] = [
    during(timeMs, 0, 2200),
    during(timeMs, 2900, 4000),
    during(timeMs, 4000, 5400),
  ];
  const hop =
    Math.abs(Math.sin(during(timeMs, 2200, 2900) * fullTurn)) + Math.abs(Math.sin(joy * fullTurn * 1.5));
  pen.save();
  pen.scale(-1, 1);
  placed(pen, -190, groundY - 62 - hop * 36, 2.4, () => paletteOf(world).scenery.creature(pen));
  pen.restore();
  placed(pen, 0, -Math.abs(Math.sin(joy * fullTurn)) * 60, 1, () =>
    walker(pen, mix(-640, -110, walk), timeMs, walk < 1, () =>
      paintDressed(pen, flight === 1 ? "cheering" : "standing", false, flight === 1 ? world : null),
    ),
  );
  if (timeMs > 2200 && flight < 1)
    placed(
      pen,
      mix(190, -90, flight),
      mix(groundY - 135 - hop * 36, groundY - 36, flight) - arch(flight) * 170,
      1.7 * easeOut(during(timeMs, 2200, 2500)),
      () => gifts[world]?.(pen),
      flight * fullTurn,
    );
  for (const ray of range(joy > 0 ? 10 : 0))
    placed(
      pen,
      -100,
      groundY - 30,
      1,
      () => drawn(pen, `M0 ${-110 - 40 * easeOut(joy)}v${-28}`, "#f5b91e", 7),
      (ray - 4.5) * 0.3,
    );
}

/** The twins bring the last apple home, go in, and fall asleep by the window. */
function paintHomecoming(pen: Pen, world: number, timeMs: number): void {
  const [walk, inside, asleep] = [
    during(timeMs, 0, 3000),
    during(timeMs, 3900, 5400),
    during(timeMs, 5800, 7000),
  ];
  if (timeMs > 3000 && asleep === 0) outlined(pen, "M80 165V110Q80 45 140 45T200 110V165Z", "#ffe08a");
  outlined(pen, circle(330, 70, 66), timeMs > 3000 ? "#ffe08a" : "#3a2a20", 5);
  [0, 1, 2].forEach((place) => {
    const x = Math.min(140, mix(-620, -10, walk) - place * 150 + inside * 470);
    const paint = (): void =>
      place === 2
        ? paintTile(pen, tile.apple, paletteOf(world))
        : paintDressed(
            pen,
            walk === 1 && inside === 0 ? "cheering" : "standing",
            place === 1,
            timeMs > 3300 ? world : null,
          );
    const size = 1 - during(x, 90, 140);
    if (size > 0)
      walker(pen, x, timeMs + place * 150, walk < 1 || inside > 0, paint, (place === 2 ? 0.9 : 1.35) * size);
  });
  if (asleep === 0) return;
  pen.globalAlpha = asleep;
  for (const side of [-1, 1])
    placed(pen, 330 + side * 27, 88, 0.72, () => paintDressed(pen, "curled", side > 0, world));
  for (const puff of range(4)) {
    const rise = (timeMs / 2600 + puff / 4) % 1;
    fill(
      pen,
      circle(235 + Math.sin(rise * 6) * 16, -135 - rise * 130, 12 + rise * 16),
      `rgb(255 255 255 / ${0.7 * (1 - rise)})`,
    );
  }
  for (const index of range(3))
    lettering(pen, "z", 375 + index * 30, 20 - index * 34, `${40 + index * 14}px "Patrick Hand"`, "#fff");
  pen.globalAlpha = 1;
}

/** The scene at the end of a world's trail. */
export function storyReel(world: number): Reel {
  const isLast = world === skies.length - 1;
  return {
    durationMs: isLast ? 9500 : 5800,
    prepare(backdrop, width, height) {
      const framed = (pen: Pen, paint: () => void): void =>
        placed(
          pen,
          width / 2,
          height / 2,
          Math.max(width / 1400, Math.min(width / 1000, height / 560)),
          paint,
        );
      const palette = paletteOf(world);
      framed(backdrop, () => {
        paintLandscape(backdrop, world);
        if (isLast) paintHome(backdrop);
        else placed(backdrop, 190, groundY + 22, 1.25, () => paintTile(backdrop, tile.rock, palette));
      });
      return (pen, timeMs) =>
        framed(pen, () => {
          (isLast ? paintHomecoming : paintGiving)(pen, world, timeMs);
          for (const piece of range(26)) {
            const fallen = (timeMs / 22 + piece * 137) % 700;
            placed(
              pen,
              ((piece * 313) % 1300) - 650 + Math.sin(fallen / 60) * 24,
              fallen - 380,
              1.1,
              () => palette.scenery.weather(pen),
              Math.sin(fallen / 80),
            );
          }
        });
    },
  };
}
