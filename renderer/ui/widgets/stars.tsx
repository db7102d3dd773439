import type { JSX } from "preact";
import { starsInWords } from "../../engine/text/words";
import { Icon } from "./icon";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={starsInWords(count)}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? "earned" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
