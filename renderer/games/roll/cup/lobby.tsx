import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { range } from "../../../engine/rules/lists";
import { Button } from "../../../ui/widgets/button";
import { Picture } from "../../../ui/widgets/picture";
import { cupPicture } from "../view/tour/cards";
import { people } from "./rules";
import { SeatLabel } from "./seat-label";
import { beginCup, isPicked, nameIn, pickedSeats, seatsOnOffer, togglePicked, toggleRails } from "./turns";

export function Lobby(): JSX.Element {
  const [seats, offered] = [pickedSeats(), seatsOnOffer()];
  const isEnough = seats.length >= people.fewest;
  const first = isEnough ? undefined : offered.find((seat) => !isPicked(seat));
  return (
    <>
      <header class="cup-intro">
        <Picture paint={cupPicture} />
        <h2>{i18n.t("Who is in? Pick your faces.")}</h2>
        <p class="muted">{i18n.t("Two to six people take turns on three short courses.")}</p>
      </header>
      <div class="cup-faces">
        {offered.map((seat) => (
          <button
            key={seat.player ?? seat.face.animal}
            type="button"
            class="button"
            aria-pressed={isPicked(seat)}
            disabled={seats.length === people.most && !isPicked(seat)}
            data-first={seat === first || undefined}
            data-once
            onClick={() => togglePicked(seat)}
          >
            <SeatLabel seat={seat} />
          </button>
        ))}
      </div>
      <ol class="cup-seats">
        {seats.map((seat) => (
          <li key={seat.player ?? seat.face.animal}>
            <SeatLabel seat={seat} isFaceOnly />
            <Button
              icon={seat.hasRails ? "check" : undefined}
              aria-pressed={seat.hasRails}
              aria-description={nameIn(seat)}
              data-once
              onClick={() => toggleRails(seat)}
            >
              {i18n.t("Rails")}
            </Button>
          </li>
        ))}
        {range(people.most - seats.length).map((index) => (
          <li key={`free ${index}`} aria-hidden="true" />
        ))}
      </ol>
      <footer class="cup-start">
        <p class="muted">
          {i18n.t("Rails round the pits suit a child. The time counts in the Cup, but sets no record.")}
        </p>
        <Button
          primary
          class="roll-go"
          icon="play"
          disabled={!isEnough}
          data-first={isEnough || undefined}
          onClick={beginCup}
        >
          {i18n.t("Start")}
        </Button>
      </footer>
    </>
  );
}
