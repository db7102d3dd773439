import { i18n } from "@lingui/core";

/** The names in the level files that ship with the game are in the catalogue. */
export function shippedName(name: string): string {
  return /* lingui-extract-ignore */ i18n.t(name);
}
