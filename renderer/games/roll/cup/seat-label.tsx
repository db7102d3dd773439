import type { JSX } from "preact";
import { FacePicture } from "../../../ui/widgets/player-face";
import type { Seat } from "./rules";
import { faceIn, nameIn } from "./turns";

export function SeatLabel({ seat }: { seat: Seat }): JSX.Element {
  return (
    <>
      <FacePicture face={faceIn(seat)} />
      <bdi>{nameIn(seat)}</bdi>
    </>
  );
}
