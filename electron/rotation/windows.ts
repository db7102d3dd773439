import type { Display } from "electron";
import type * as Koffi from "koffi";

type Shown = Pick<Display, "rotation" | "size">;

/** Windows' numbers for landscape, portrait and each of them flipped: a quarter turn apart, in this order. */
const preferences = [1, 2, 4, 8];
const noPreference = 0;

/** Chromium's `screen.orientation.type` cannot tell, since on a desktop it calls primary whatever it saw first. */
function preferenceFor({ rotation, size }: Shown): number {
  const turns = rotation / 90;
  const isPanelPortrait = size.height > size.width === (turns % 2 === 0);
  return preferences[(turns + Number(isPanelPortrait)) % 4] ?? noPreference;
}

/** The preference belongs to this process, and ends with it. Koffi is loaded at the first call. */
export function windowsRotation(
  display: () => Shown,
  loadKoffi = (): typeof Koffi => require("koffi"),
): (isHeld: boolean) => void {
  let prefer: ((preference: number) => unknown) | undefined;
  return (isHeld) => {
    prefer ??= loadKoffi().load("user32.dll").func("int __stdcall SetDisplayAutoRotationPreferences(int)");
    prefer(isHeld ? preferenceFor(display()) : noPreference);
  };
}
