import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button";
import { ignoreEarlyPresses } from "./first-moment";
import type { IconName } from "./icon";

interface DialogProps {
  title: string;
  /** For a dialog that stands outside its game's screen. */
  theme?: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, theme, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    if (!element) return undefined;
    element.showModal();
    // A dialog with a text field takes input at once, since typing cannot trigger a button by accident.
    const field = element.querySelector<HTMLInputElement>("input, textarea");
    (field ?? element).focus();
    field?.select();
    const stopIgnoring = field ? undefined : ignoreEarlyPresses(element, false);
    return () => {
      stopIgnoring?.();
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} data-theme={theme} tabIndex={-1} onClose={onClose}>
      <div class="bar">
        <h2>{title}</h2>
        <IconButton icon="close" label={i18n.t("Close")} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, "children"> {
  action: string;
  icon?: IconName;
  onConfirm: () => void;
  children?: string;
}

/** For what cannot be undone. The safe answer has the focus, and the other acts once however often it is pressed. */
export function ConfirmDialog({
  action,
  icon = "trash",
  onConfirm,
  children,
  ...dialog
}: ConfirmProps): JSX.Element {
  const isConfirmed = useRef(false);
  const confirm = (): void => {
    if (isConfirmed.current) return;
    isConfirmed.current = true;
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      <div class="stack">
        {children && <p>{children}</p>}
        <div class="pairs">
          <Button primary data-first onClick={dialog.onClose}>
            {i18n.t("Cancel")}
          </Button>
          <Button icon={icon} onClick={confirm}>
            {action}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
