import {
  box,
  circle,
  fill,
  type Painter,
  type Pen,
  placed,
  type Point,
  shades,
} from "../../../../engine/drawing/paint";
import { at, range } from "../../../../engine/rules/lists";
import { drawn, outlined } from "../../../../levels/art/crayon";
import { paintFace } from "../../../../ui/widgets/face-art";
import { isTallWindow } from "../../../../ui/window-state";
import { type BallLook, paintBall } from "../balls/ball-look";
import { starOf } from "../balls/prize-balls";
import { lookOf } from "../looks/list";
import { backdrops } from "./backdrops";
import { stand } from "./closing-scene";
import { friends, paintPresent } from "./friends";

/** Takes what is drawn round the origin, within so many units. */
const centred =
  (units: number, paint: (pen: Pen) => void): Painter =>
  (pen, width, height) =>
    placed(pen, width / 2, height / 2, Math.min(width, height) / units, () => paint(pen));

export const ballPicture = (ball: BallLook): Painter => centred(118, (pen) => paintBall(pen, ball));

export const presentPicture = centred(104, (pen) => placed(pen, 0, 37, 1, () => paintPresent(pen)));

function paintCup(pen: Pen): void {
  for (const [colour, width] of [
    ["#3a332e", 10],
    ["#f2b01e", 5],
  ] as const)
    drawn(pen, "M-24-30H-41Q-42-4-16 2M24-30H41Q42-4 16 2", colour, width);
  outlined(pen, "M-5 8Q-4 24-15 31H15Q4 24 5 8Z", "#f2b01e");
  outlined(pen, "M-28-40H28Q30 12 0 13Q-30 12-28-40Z", "#ffcf33");
  outlined(pen, box(-23, 30, 46, 13, 3), "#8a5a34");
  drawn(pen, "M-19-32Q-19-12-13-3", "#fff6c8", 4);
  placed(pen, 2, -17, 1, () => outlined(pen, starOf(5, 13, 6), "#fff8e8", 1.6));
}

export const cupPicture = centred(96, paintCup);

export const cupCard: Painter = (pen, width, height) => {
  fill(
    pen,
    box(0, 0, width, height),
    shades(pen.createLinearGradient(0, 0, 0, height), ["#7cc4f5", "#d5efff"]),
  );
  placed(pen, width / 2, height / 2, Math.min(width / 190, height / 108), () => {
    fill(pen, starOf(12, 150, 44), "#ffffff50");
    for (const side of [-1, 1])
      placed(
        pen,
        side * 64,
        20,
        0.5,
        () => paintFace(pen, { animal: side < 0 ? 1 : 5, colour: side < 0 ? 0 : 5 }),
        side * 0.2,
      );
    paintCup(pen);
  });
};

/** The five places side by side, with the way through them. */
export const mapCard: Painter = (pen, width, height) => {
  const unit = width / 5;
  const stops = range(5).map((place): Point => [(place + 0.5) * unit, height * (place % 2 ? 0.34 : 0.66)]);
  for (const place of range(5)) fill(pen, box(place * unit, 0, unit + 1, height), lookOf(place).wall.colour);
  const way = stops
    .map(([x, y], index) => `${index ? `S${x - unit / 2} ${y}` : `M${-unit} ${y}S0 ${y}`} ${x} ${y}`)
    .join("");
  drawn(pen, way, "#0000004d", unit * 0.5);
  drawn(pen, way, "#fbe9b7", unit * 0.38);
  for (const [x, y] of stops) outlined(pen, circle(x, y, unit * 0.15), "#ffc93c", unit * 0.04);
  placed(pen, ...at(stops, 4), unit / 50, () => {
    drawn(pen, "M0 0V-36", "#3a332e", 3);
    outlined(pen, "M0-36L21-28L0-19Z", "#f0503c", 2);
  });
};

export const ballsCard =
  (ball: BallLook): Painter =>
  (pen, width, height) => {
    fill(
      pen,
      box(0, 0, width, height),
      shades(pen.createLinearGradient(0, 0, 0, height), ["#ffb3a0", "#ffe9d0"]),
    );
    centred(112, (own) => {
      fill(own, starOf(12, 150, 44), "#ffffff50");
      paintBall(own, ball);
    })(pen, width, height);
  };

/** The hedgehog in the place that it has come to, and the friend who waits there. Play covers its right or its foot. */
export function posterPicture(place: number, ball: BallLook, hasPresent: boolean): Painter {
  return (pen, width, height) => {
    const isTall = isTallWindow.peek();
    const [x, y] = isTall ? [width / 2, height * 0.42] : [width * 0.33, height * 0.8];
    placed(pen, x, y, Math.min(x / 440, y / 480), () => {
      at(backdrops, place)(pen);
      stand(pen, 250, 0, 1.8, () => at(friends, place)(pen));
      if (hasPresent) stand(pen, 80, 0, 1.2, () => paintPresent(pen), 14);
      stand(pen, -170, 124, 3.2, () => paintBall(pen, ball), 30);
    });
  };
}
