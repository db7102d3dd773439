import { signal } from "@preact/signals";
import { isDesktop } from "../../host/host";

type Asking = { requestPermission?(): Promise<string> };

/** iOS gives readings only with the player's leave, which can be asked for only inside a tap. */
export const permission = signal<"granted" | "asking" | "needs-tap" | "refused" | undefined>(undefined);

export function askForTilt(): void {
  const events = globalThis.DeviceOrientationEvent as Asking | undefined;
  if (isDesktop || !events?.requestPermission || (permission.peek() ?? "needs-tap") !== "needs-tap") return;
  permission.value = "asking";
  events.requestPermission().then(
    (answer) => (permission.value = answer === "denied" ? "refused" : "granted"),
    () => (permission.value = "needs-tap"),
  );
}
