import { fill, glowing, lettering, type Pen, placed, shades, stroke } from "../../../engine/drawing/paint";
import { at } from "../../../engine/rules/lists";

/** By digit, from 1: an outline on a 100-unit grid round the origin, and a light and a deep colour. */
const gems = [
  ["M0-46A46 46 0 1 1 0 46A46 46 0 1 1 0-46Z", "#ffb0b0", "#f0384c"],
  ["M0-50L52 42H-52Z", "#fff3a0", "#f0b400"],
  ["M-30-42H30L42-30V30L30 42H-30L-42 30V-30Z", "#b0ffd0", "#1fbf6a"],
  ["M0-52L48 0L0 52L-48 0Z", "#c4e6ff", "#3f97ff"],
  ["M0-48L49-12L30 45H-30L-49-12Z", "#f0d0ff", "#b968ff"],
  ["M0-26C14-60 62-42 46-2Q34 26 0 48Q-34 26-46-2C-62-42-14-60 0-26Z", "#ffffff", "#ff9a5c"],
] as const;

export function gemOf(digit: string): { outline: string; light: string; deep: string; digitY: number } {
  const [outline, light, deep] = at(gems, Number(digit) - 1);
  return { outline, light, deep, digitY: digit === "2" ? 14 : 3 };
}

export const gemInk = "#0b1012";

export function paintGem(pen: Pen, digit: string): void {
  const { outline, light, deep, digitY } = gemOf(digit);
  const shape = new Path2D(outline);
  glowing(pen, deep, 14, () =>
    fill(pen, shape, shades(pen.createLinearGradient(-40, -40, 40, 40), [light, deep, deep])),
  );
  placed(pen, 0, digitY / 4, 0.72, () => {
    fill(pen, shape, shades(pen.createLinearGradient(40, 40, -40, -40), [light, deep]));
    stroke(pen, shape, "#ffffffaa", 3);
  });
  lettering(pen, digit, 0, digitY + 2, "46px Audiowide", gemInk);
}
