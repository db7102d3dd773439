import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button";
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
    const opener = document.activeElement;
    dialog.current?.showModal();
    const first = dialog.current?.querySelector<HTMLElement>("[data-first]");
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} data-theme={theme} onClose={onClose}>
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
