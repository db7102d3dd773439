import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { sentences } from "../../engine/text/words";
import { install, mayLoseSaves } from "../../host/host";
import { Button } from "../../ui/widgets/button";

/** Shown while a browser has not promised to keep the saves. */
export function StorageNote(): JSX.Element | null {
  if (!mayLoseSaves.value) return null;
  const canInstall = isSecureContext && !matchMedia("(display-mode: standalone)").matches;
  return (
    <>
      <p>
        {sentences(
          i18n.t("This browser may clear everyone's progress. Export each player now and then."),
          canInstall &&
            (install.value
              ? i18n.t("Progress is safer once Tiltcade is installed.")
              : i18n.t(
                  "Progress is safer once Tiltcade is installed: choose Install or Add to Home Screen in the browser's menu. On an iPad or iPhone, export your progress here and import it in the installed app.",
                )),
        )}
      </p>
      {install.value && (
        <Button icon="home" onClick={install.value}>
          {i18n.t("Install")}
        </Button>
      )}
    </>
  );
}
