import type { Rectangle } from "electron";

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Moves a window wholly into an area, shrinking it only if it is larger. */
export function fitInto(area: Rectangle, bounds: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  return {
    x: clamp(bounds.x, area.x, area.x + area.width - width),
    y: clamp(bounds.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
