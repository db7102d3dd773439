import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "../../host/host";
import { holdRotation, rotationConsent } from "../../input/tilt/rotation";
import { route } from "../router";
import { Button } from "../widgets/button";
import { Choice } from "../widgets/choice";
import { Dialog } from "../widgets/dialog";

const isShared = signal<boolean | undefined>(undefined);
const isAsking = signal(false);

/** Whether the lock is a setting of the whole desktop, as on GNOME. Undefined until it is needed and known. */
function useIsShared(isNeeded: boolean): boolean | undefined {
  useEffect(() => {
    if (isNeeded && isShared.peek() === undefined)
      void host.request("isRotationLockShared", undefined).then((reply) => (isShared.value = reply));
  }, [isNeeded]);
  return isShared.value;
}

/** Holds the rotation while tilt steers. Consent is asked for only of someone who has really tipped the device. */
export function useRotationLock(steers: boolean, hasTipped: boolean, beforeAsking: () => void): void {
  const needsConsent = useIsShared(steers);
  const consent = rotationConsent.value;
  const isHeld = steers && (needsConsent === false || consent === "yes");
  const mustAsk = steers && hasTipped && needsConsent === true && consent === "unasked";
  useEffect(() => (isHeld ? holdRotation() : undefined), [isHeld]);
  useEffect(() => {
    if (!mustAsk) return;
    beforeAsking();
    isAsking.value = true;
  }, [mustAsk]);
}

/** Rendered outside every screen, since a paused game's panel is inert. */
export function RotationQuestion({ theme }: { theme?: string }): JSX.Element | null {
  useEffect(() => () => (isAsking.value = false), [route.value]);
  if (!isAsking.value) return null;
  const answer = (consent: "yes" | "no"): void => {
    rotationConsent.set(consent);
    isAsking.value = false;
  };
  return (
    <Dialog title={i18n.t("Keep the screen from turning?")} theme={theme} onClose={() => answer("no")}>
      <div class="stack">
        <p>
          {i18n.t(
            "Tiltcade can turn on your system's rotation lock while you play by tilt, and turn it off again afterwards.",
          )}
        </p>
        <div class="pairs">
          <Button primary data-first onClick={() => answer("yes")}>
            {i18n.t("Lock it while I play")}
          </Button>
          <Button onClick={() => answer("no")}>{i18n.t("No thanks")}</Button>
        </div>
      </div>
    </Dialog>
  );
}

/** For the settings, to change the answer. */
export function RotationChoice(): JSX.Element | null {
  if (!useIsShared(true)) return null;
  return (
    <Choice
      label={i18n.t("Rotation lock")}
      options={[
        ["yes", i18n.t("On")],
        ["no", i18n.t("Off")],
      ]}
      value={rotationConsent.value}
      onChange={(consent) => rotationConsent.set(consent)}
    />
  );
}
