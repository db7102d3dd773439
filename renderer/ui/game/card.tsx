import type { ComponentChildren, JSX } from "preact";
import { useFirstFocus } from "../widgets/page";

interface CardProps {
  title: string;
  class?: string;
  children: ComponentChildren;
}

/** An ending that stands in the panel, for a game whose playfield should stay in view. */
export function PanelEnding({ title, children }: CardProps): JSX.Element {
  return (
    <section ref={useFirstFocus()} class="sheet ending" aria-label={title} data-menu>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A pause or an ending, laid over the playfield. It is not modal: the panel beside it keeps working. */
export function Card({ title, children, class: extra = "" }: CardProps): JSX.Element {
  return (
    <div class={`card-layer ${extra}`}>
      <section ref={useFirstFocus()} class="card" aria-label={title} data-menu>
        <h2>{title}</h2>
        {children}
      </section>
    </div>
  );
}
