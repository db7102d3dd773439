import { i18n } from "@lingui/core";
import * as v from "valibot";
import { Save } from "../../engine/saves/save";
import { host } from "../../host/host";

/** Whether Tiltcade may change a rotation lock that belongs to the whole desktop. */
export const rotationConsent = new Save<"unasked" | "yes" | "no">("device", {
  name: "rotation",
  label: () => i18n.t("Rotation lock"),
  schema: v.picklist(["unasked", "yes", "no"]),
  empty: "unasked",
});

/** The next level begins within this time, and often with the device still tipped. */
const lingerMs = 1500;

let releaseTimer: ReturnType<typeof setTimeout> | undefined;

/** Keeps the screen from turning until the returned function is called. */
export function holdRotation(): () => void {
  clearTimeout(releaseTimer);
  void host.request("holdRotation", { on: true });
  return () => {
    releaseTimer = setTimeout(() => void host.request("holdRotation", { on: false }), lingerMs);
  };
}
