import {
  box,
  circle,
  fill,
  glowing,
  lettering,
  line,
  type Pen,
  placed,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { range } from "../../../engine/rules/lists";
import type { Pad } from "../rules/challenges";

/** The board is 1000 units square, around the origin. face.css lays its buttons over these places. */
export const columnOf = (pad: Pad): number => (pad - 1) * 270;
const ledY = 110;
const buttonY = 290;

const [copper, gold, silk] = ["#23a05a", "#e2bd5c", "#f2fff4"];
const print = (pen: Pen, text: string, x: number, y: number, size: number): void =>
  lettering(pen, text, x, y, `${size}px "Press Start"`, silk);

function paintHole(pen: Pen, x: number, y: number, radius: number): void {
  fill(pen, circle(x, y, radius), gold);
  fill(pen, circle(x, y, radius * 0.55), "#07102a");
}

function paintSwitch(pen: Pen, cap: string[]): void {
  for (const x of [-84, 64]) for (const y of [-56, 36]) fill(pen, box(x, y, 20, 20, 3), "#cfd5da");
  glowing(
    pen,
    "#0009",
    10,
    () =>
      fill(
        pen,
        box(-72, -72, 144, 144, 12),
        shades(pen.createLinearGradient(-72, -72, 72, 72), ["#f0f3f5", "#949ca6"]),
      ),
    5,
  );
  for (const x of [-55, 55]) for (const y of [-55, 55]) fill(pen, circle(x, y, 8), "#2a2d33");
  fill(pen, circle(0, 0, 55), "#0c0d10");
  fill(pen, circle(0, -5, 51), shades(pen.createRadialGradient(-14, -23, 0, 0, -5, 58), cap));
}

export function paintLedAndButton(pen: Pen, pad: Pad, isLit: boolean): void {
  placed(pen, columnOf(pad), ledY, 1, () => {
    if (isLit)
      fill(
        pen,
        circle(0, 0, 130),
        shades(pen.createRadialGradient(0, 0, 20, 0, 0, 130), ["#ff5a3cee", "#ff5a3c00"]),
      );
    fill(pen, circle(0, 0, 46), isLit ? "#ff5a3c" : "#43100f");
    fill(
      pen,
      circle(0, 0, 38),
      shades(
        pen.createRadialGradient(0, -4, 0, 0, 0, 40),
        isLit ? ["#fff", "#ffe9b0", "#ff6a45"] : ["#8c2420", "#5a1412"],
      ),
    );
    fill(pen, circle(-13, -16, 11, 7), "#ffffff88");
  });
  placed(pen, columnOf(pad), buttonY, 1, () => paintSwitch(pen, ["#5b606b", "#1b1d22"]));
}

export function paintCircuitBoard(pen: Pen): void {
  glowing(
    pen,
    "#000c",
    16,
    () =>
      fill(
        pen,
        box(-500, -500, 1000, 1000, 40),
        shades(pen.createLinearGradient(-500, -500, 500, 500), ["#11803f", "#085229"]),
      ),
    6,
  );
  stroke(pen, box(-494, -494, 988, 988, 36), "#5fd08c66", 4);
  for (const x of [-455, 455]) for (const y of [-455, 455]) paintHole(pen, x, y, 25);

  for (const pin of range(8))
    stroke(
      pen,
      line([
        [-140 + pin * 40, -130],
        [-140 + pin * 40, -200],
      ]),
      copper,
      7,
    );
  for (const pad of [0, 1, 2] as const) {
    const [x, pin] = [columnOf(pad), (pad - 1) * 100];
    const lane = pad === 0 ? -118 : 118;
    stroke(
      pen,
      line([
        [pin - 20, -20],
        [pin - 20, 25],
        [x, 25],
        [x, ledY],
      ]),
      copper,
      7,
    );
    stroke(
      pen,
      line([
        [pin + (pad ? 20 : -40), -20],
        [pin + (pad ? 20 : -40), 6],
        [x + lane * 0.8, 6],
        [x + lane, 30],
        [x + lane, buttonY - 70],
        [x + lane * 0.7, buttonY - 46],
      ]),
      copper,
      7,
    );
    stroke(
      pen,
      line([
        [x - 74, buttonY + 46],
        [x - 110, buttonY + 82],
        [x - 110, 455],
      ]),
      copper,
      7,
    );
    stroke(pen, circle(x, ledY, 56), silk, 3);
    print(pen, "WCE".charAt(pad), x + 2, 410, 44);
  }
  stroke(
    pen,
    line([
      [-400, 455],
      [400, 455],
    ]),
    copper,
    14,
  );
  for (const x of [-455, 455]) for (const index of range(12)) paintHole(pen, x, -110 + index * 44, 12);

  for (const pin of range(15)) fill(pen, box(-146 + pin * 20, -138, 12, 126, 3), "#cfd5da");
  glowing(pen, "#000a", 8, () => fill(pen, box(-165, -122, 330, 94, 8), "#17191e"), 4);
  lettering(pen, "TILT-8", 4, -72, '26px "Press Start"', "#aeb4bf");
  fill(
    pen,
    box(-375, -104, 130, 56, 28),
    shades(pen.createLinearGradient(0, -104, 0, -48), ["#fff", "#8d959e"]),
  );
  lettering(pen, "16MHz", -309, -74, '16px "Press Start"', "#333");
  placed(pen, 290, -88, 0.52, () => paintSwitch(pen, ["#ff8574", "#b4231a"]));
  print(pen, "RESET", 292, -26, 18);

  glowing(pen, "#000a", 12, () => fill(pen, box(-415, -440, 830, 262, 14), "#14161a"), 6);
  fill(
    pen,
    box(-388, -412, 776, 206, 8),
    shades(pen.createLinearGradient(0, -412, 0, -206), ["#c8e65a", "#9fc433"]),
  );
  for (const row of range(2))
    for (const column of range(16)) fill(pen, box(-367 + column * 46, -386 + row * 80, 43, 72), "#1c2a0014");
  for (const pin of range(16)) paintHole(pen, -330 + pin * 44, -467, 11);
}
