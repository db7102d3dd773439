import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import { app, type BrowserWindow, screen } from "electron";
import * as v from "valibot";
import { logProblem } from "./log";
import { fitInto } from "./window-bounds";

const whole = v.pipe(v.number(), v.integer());
const placeSchema = v.object({
  bounds: v.object({ x: whole, y: whole, width: whole, height: whole }),
  maximized: v.boolean(),
  fullScreen: v.boolean(),
});
type Place = v.InferOutput<typeof placeSchema>;

const placePath = (): string => join(app.getPath("userData"), "window.json");

/** The window's last position, moved wholly onto the nearest display that is connected now. */
export function lastPlace(): Place | undefined {
  try {
    const place = v.parse(placeSchema, JSON.parse(readFileSync(placePath(), "utf8")));
    return { ...place, bounds: fitInto(screen.getDisplayMatching(place.bounds).workArea, place.bounds) };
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
