import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { focusFirst, ignoreEarlyPresses } from "../widgets/first-moment";
import { Icon } from "../widgets/icon";
import { EndingNote } from "./how-it-counts";

interface CardProps {
  title: string;
  class?: string;
  /** A card that the player has asked for takes presses at once, and one that is `held` takes none. */
  arrival?: "by-itself" | "asked-for" | "held";
  children: ComponentChildren;
}

function useArrival(arrival: CardProps["arrival"] = "by-itself"): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!card.current) return undefined;
    if (arrival === "asked-for") return focusFirst(card.current);
    card.current.closest("main")?.focus();
    return arrival === "held" ? undefined : ignoreEarlyPresses(card.current, true);
  }, [arrival]);
  return card;
}

function Heading({ title }: { title: string }): JSX.Element {
  const note = useContext(EndingNote);
  return (
    <>
      <h2>{title}</h2>
      {note && <p class="muted">{note}</p>}
    </>
  );
}

/** An ending that stands in the panel, for a game whose playfield should stay in view. */
export function PanelEnding({ title, arrival, children }: CardProps): JSX.Element {
  return (
    <section ref={useArrival(arrival)} class="sheet ending" aria-label={title} data-menu>
      <Heading title={title} />
      {children}
    </section>
  );
}

export function NewBest(): JSX.Element {
  return (
    <p class="new-best">
      <Icon name="trophy" /> {i18n.t("A new best!")}
    </p>
  );
}

/** A pause or an ending, laid over the playfield. It is not modal: the panel beside it keeps working. */
export function Card({ title, arrival, children, class: extra = "" }: CardProps): JSX.Element {
  return (
    <div class={`card-layer ${extra}`}>
      <section ref={useArrival(arrival)} class="card" aria-label={title} data-menu>
        <Heading title={title} />
        {children}
      </section>
    </div>
  );
}
