import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { savesInUse } from "../engine/saves/save";
import { isElsewhere, leaveTab, takeOver } from "../host/host";
import { Button } from "../ui/widgets/button";
import { useFirstFocus } from "../ui/widgets/page";

/** In a browser the arcade runs in one tab at a time, as the desktop app has one window. */
export function OneTab({ children }: { children: ComponentChildren }): JSX.Element {
  return isElsewhere.value ? <Elsewhere /> : <>{children}</>;
}

function Elsewhere(): JSX.Element {
  const [isTaking, setTaking] = useState(false);
  // By now the game has left the screen, and so has saved itself.
  useEffect(() => void savesInUse().store.flush().then(leaveTab), []);
  const playHere = (): void => {
    if (!isTaking) void takeOver();
    setTaking(true);
  };
  return (
    <main ref={useFirstFocus<HTMLElement>()} class="elsewhere">
      <div class="sheet stack">
        <h1>{i18n.t("Tiltcade is open in another tab")}</h1>
        <p>{i18n.t("It runs in one tab at a time. If you play here, the other one saves and stops.")}</p>
        <Button primary icon="play" data-first aria-busy={isTaking} onClick={playHere}>
          {i18n.t("Play here")}
        </Button>
      </div>
    </main>
  );
}
