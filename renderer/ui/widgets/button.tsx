import type { ButtonHTMLAttributes, JSX } from "preact";
import type { Binding } from "../../input/controls";
import { shortcutLabel } from "../../input/labels";
import { Icon, type IconName } from "./icon";
import { click } from "./sounds";

export interface ButtonProps extends Omit<
  ButtonHTMLAttributes<HTMLButtonElement>,
  "onClick" | "class" | "icon"
> {
  onClick?: () => void;
  class?: string;
  icon?: IconName;
  primary?: boolean;
  shortcut?: Binding;
  /** Small print under the label. */
  note?: string;
}

export function Button({
  icon,
  primary,
  shortcut,
  note,
  children,
  onClick,
  class: extra = "",
  ...rest
}: ButtonProps): JSX.Element {
  const key = shortcut && shortcutLabel(shortcut);
  const act = (): void => {
    onClick?.();
    // After the action has been drawn, since the first sound has to open the audio device.
    requestAnimationFrame(() => setTimeout(click));
  };
  return (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""} ${extra}`}
      aria-description={note}
      onClick={act}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && (
        <span>
          {children}
          {note && (
            <small class="small-print" aria-hidden="true">
              {note}
            </small>
          )}
        </span>
      )}
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return <Button class="square" aria-label={label} title={label} {...rest} />;
}
