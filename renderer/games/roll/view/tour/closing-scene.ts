import { arch, clamp, easeOut, mix } from "../../../../engine/drawing/motion";
import {
  circle,
  fill,
  fullTurn,
  type Pen,
  placed,
  type Point,
  type Reel,
  shades,
} from "../../../../engine/drawing/paint";
import { at, range } from "../../../../engine/rules/lists";
import { melody } from "../../../../engine/sound/audio";
import type { Sound } from "../../../../engine/sound/synthesis";
import { type BallLook, ownCoat, paintBall } from "../balls/ball-look";
import { prizeBalls, starOf } from "../balls/prize-balls";
import { luckOf } from "../looks/look";
import { Sphere } from "../moving/sphere";
import { backdrops } from "./backdrops";
import { friends, paintPresent } from "./friends";

/** In milliseconds from the start. Only the last place has a party. */
export const beats = {
  arrived: 1500,
  leap: 2500,
  opened: 3100,
  settled: 6500,
  party: 5200,
  partyOver: 13_500,
};
const lastPlace = 4;
const colours = ["#ff6650", "#ffdd55", "#7cc4f5", "#a9d873", "#ff9ecb"];
const [ballScale, friendScale] = [1.7, 2.1];
const ballRadius = 38 * ballScale;
const prizeAt: Point = [0, -250];
const rockets = range(9).map((index) => ({
  atMs: beats.party + 1500 + index * 780,
  x: (index % 2 ? 1 : -1) * (250 + 200 * luckOf(index, 1)),
  y: -330 - 170 * luckOf(index, 2),
}));

const shareOf = (timeMs: number, fromMs: number, toMs: number): number =>
  clamp((timeMs - fromMs) / (toMs - fromMs));

/** Stands something on the ground, or so far above it. */
export function stand(pen: Pen, x: number, height: number, scale: number, paint: () => void, y = 0): void {
  fill(pen, circle(x, y + 4, 36 * scale, 7 * scale), "#00000028");
  placed(pen, x, y - height, scale, paint);
}

function paintArrival(pen: Pen, timeMs: number): void {
  const [rolled, leapt] = [easeOut(timeMs / beats.arrived), shareOf(timeMs, beats.leap, beats.opened)];
  const shake = Math.sin(timeMs / 45) * 0.1 * shareOf(timeMs, beats.arrived, beats.opened);
  stand(pen, 0, 0, 1.8, () => placed(pen, 0, 0, 1, () => paintPresent(pen), shake));
  const x = mix(mix(-1100, -260, rolled), 0, leapt);
  const sphere = new Sphere().rolled((rolled - 1) * 2 * fullTurn + 0.3, 0);
  stand(pen, x, ballRadius + arch(leapt) * 200 + leapt * 90, ballScale, () =>
    paintBall(pen, ownCoat, timeMs > beats.leap - 500 ? "gasping" : "calm", sphere),
  );
}

/** Stars that fly out from a point, and sink. */
function paintBurst(
  pen: Pen,
  [x, y]: Point,
  share: number,
  reach: number,
  colourOf: (index: number) => string,
): void {
  if (share === 0 || share === 1) return;
  for (const index of range(42)) {
    const away = easeOut(share) * reach * (0.45 + 0.275 * (index % 3));
    const turn = (index / 42) * fullTurn;
    placed(
      pen,
      x + Math.cos(turn) * away,
      y + Math.sin(turn) * away + share ** 2 * 70,
      1 - share ** 3,
      () => fill(pen, starOf(4, 15, 6), colourOf(index)),
      share * 5,
    );
  }
}

function paintPrize(pen: Pen, ball: BallLook, timeMs: number): void {
  const risen = easeOut(shareOf(timeMs, beats.opened, beats.opened + 900));
  const turned = easeOut(shareOf(timeMs, beats.opened, beats.opened + 2400));
  const y = mix(-110, prizeAt[1], risen) + Math.sin(timeMs / 420) * 9;
  fill(pen, circle(0, 4, 80, 14), "#00000028");
  placed(
    pen,
    0,
    y,
    risen,
    () =>
      fill(
        pen,
        starOf(14, 380, 110),
        shades(pen.createRadialGradient(0, 0, 90, 0, 0, 380), ["#fffbd8", "#fff3a800"]),
      ),
    timeMs / 3000,
  );
  paintBurst(pen, prizeAt, shareOf(timeMs, beats.opened, beats.opened + 2200), 620, (index) =>
    at(colours, index % 5),
  );
  const sphere = new Sphere().rolled((turned - 1) * 2 * fullTurn, 0).rolled(0.25, 0.3);
  placed(pen, 0, y, mix(1, 3.1, risen), () => paintBall(pen, ball, "cheering", sphere));
}

/** Everyone from the journey comes up the mountain, each with their gift. */
function paintParty(pen: Pen, timeMs: number): void {
  for (const [index, { atMs, x, y }] of rockets.entries())
    paintBurst(pen, [x, y], shareOf(timeMs, atMs, atMs + 1700), 170, () => at(colours, index % 5));
  for (const [place, [x, y]] of (
    [
      [-420, 10],
      [-250, -10],
      [-130, 70],
      [430, 20],
    ] as const
  ).entries()) {
    const come = easeOut(shareOf(timeMs, beats.party + place * 450, beats.party + place * 450 + 1100));
    const hop =
      Math.abs(Math.sin(timeMs / 260 + place)) *
      22 *
      (1 - shareOf(timeMs, beats.partyOver - 800, beats.partyOver));
    if (come > 0)
      stand(
        pen,
        x + Math.sign(x) * 900 * (1 - come),
        hop,
        1.35,
        () => {
          at(friends, place)(pen);
          placed(pen, 0, (place === 2 ? -112 : -146) - hop / 2, 0.72, () =>
            paintBall(pen, at(prizeBalls, place), "cheering"),
          );
        },
        y,
      );
  }
}

/** The hedgehog meets a friend, jumps into their present, and comes out as a new ball. */
export function closingScene(place: number): Reel {
  return {
    durationMs: place === lastPlace ? beats.partyOver : beats.settled,
    prepare(backdrop, width, height) {
      const onStage = (pen: Pen, paint: () => void): void =>
        placed(pen, width / 2, height * 0.68, Math.min(width / 1060, height / 900), paint);
      onStage(backdrop, () => at(backdrops, place)(backdrop));
      return (pen, timeMs) =>
        onStage(pen, () => {
          const hops = Math.abs(Math.sin(shareOf(timeMs, beats.opened, beats.opened + 2400) * 5 * Math.PI));
          const greeting = arch(shareOf(timeMs, beats.arrived - 200, beats.arrived + 300));
          if (timeMs < beats.opened) paintArrival(pen, timeMs);
          else paintPrize(pen, at(prizeBalls, place), timeMs);
          stand(pen, 260, (hops + greeting) * 46, friendScale, () => at(friends, place)(pen));
          if (place === lastPlace) paintParty(pen, timeMs);
        });
    },
  };
}

export function closingSounds(place: number): Sound[] {
  const chime = { wave: "triangle", durationMs: 520, volume: 0.2 } as const;
  const gift: Sound[] = [
    { wave: "noise", hertz: 320, toHertz: 110, durationMs: beats.arrived, volume: 0.4 },
    ...melody([659, 880], 130, { ...chime, durationMs: 200, delayMs: beats.arrived }),
    { wave: "sine", hertz: 240, toHertz: 900, durationMs: 400, delayMs: beats.leap },
    ...melody([523, 659, 784, 1047, 1319, 1568], 80, { ...chime, delayMs: beats.opened }),
    ...at(prizeBalls, place).voice.map((sound) => ({
      ...sound,
      delayMs: (sound.delayMs ?? 0) + beats.opened + 1400,
    })),
  ];
  if (place < lastPlace) return gift;
  return [
    ...gift,
    ...melody([523, 523, 659, 784, 1047, 784, 880, 1047, 1175, 1047, 1319, 1568], 190, {
      ...chime,
      delayMs: beats.party,
    }),
    ...rockets.map(({ atMs }): Sound => ({
      wave: "noise",
      hertz: 900,
      toHertz: 90,
      durationMs: 650,
      delayMs: atMs,
      volume: 0.4,
    })),
  ];
}
