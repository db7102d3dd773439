import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { Icon } from "./icon";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span
      class="stars"
      role="img"
      aria-label={i18n.t("{count, plural, one {# star} other {# stars}}", { count })}
    >
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? "earned" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
