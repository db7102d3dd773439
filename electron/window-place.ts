import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import { app, type BrowserWindow, screen } from "electron";
import * as v from "valibot";
import { logProblem } from "./log";

const whole = v.pipe(v.number(), v.integer());
const placeSchema = v.object({
  bounds: v.object({ x: whole, y: whole, width: whole, height: whole }),
  maximized: v.boolean(),
  fullScreen: v.boolean(),
});
type Place = v.InferOutput<typeof placeSchema>;

const placePath = (): string => join(app.getPath("userData"), "window.json");

/** Where the window last stood, unless that was on a display that is gone. */
export function lastPlace(): Place | undefined {
  try {
    const place = v.parse(placeSchema, JSON.parse(readFileSync(placePath(), "utf8")));
    const { x, y, width, height } = place.bounds;
    const area = screen.getDisplayMatching(place.bounds).workArea;
    const isVisible =
      x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
    return isVisible ? place : undefined;
  } catch {
    return undefined;
  }
}

export function rememberPlace(window: BrowserWindow): void {
  window.on("close", () => {
    const place: Place = {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    };
    try {
      writeFileSync(placePath(), JSON.stringify(place));
    } catch (error) {
      logProblem("The window's place was not saved", error);
    }
  });
}
