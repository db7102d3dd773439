import type { JSX } from "preact";
import { FacePicture } from "../../../ui/widgets/player-face";
import type { Seat } from "./rules";
import { faceIn, nameIn } from "./turns";

/** In a row of six there is room for faces only. */
export function SeatLabel({ seat, isFaceOnly }: { seat: Seat; isFaceOnly?: boolean }): JSX.Element {
  return (
    <>
      <FacePicture face={faceIn(seat)} />
      <bdi class={isFaceOnly ? "unseen" : ""}>{nameIn(seat)}</bdi>
    </>
  );
}
