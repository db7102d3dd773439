import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";

interface OptionsDialogProps {
  onPlay: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** A mode's options, folded away from its start screen. */
export function OptionsDialog({ onPlay, onClose, children }: OptionsDialogProps): JSX.Element {
  const start = (): void => {
    onClose();
    onPlay();
  };
  return (
    <Dialog title={i18n.t("Options")} onClose={onClose}>
      <div class="stack">
        {children}
        <Button primary icon="play" data-first onClick={start}>
          {i18n.t("Start")}
        </Button>
      </div>
    </Dialog>
  );
}
