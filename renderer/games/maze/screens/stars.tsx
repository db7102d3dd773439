import type { JSX } from "preact";
import { counted } from "../../../engine/words";
import { Icon } from "../../../ui/widgets/icon";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={counted(count, "star")}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? "earned" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
