import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { type Painter, placed } from "../../engine/drawing/paint";
import { type Face, faceOf } from "../../engine/players/faces";
import { allPlayers, currentPlayer, household, type Member, type Player } from "../../engine/players/players";
import { paintFace } from "./face-art";
import { Picture } from "./picture";

export function FacePicture({ face }: { face: Face }): JSX.Element {
  const paint = useCallback<Painter>(
    (pen, width, height) =>
      placed(pen, width / 2, height / 2, Math.min(width, height) / 102, () => paintFace(pen, face)),
    [face.animal, face.colour],
  );
  return (
    <span class="player-face">
      <Picture paint={paint} />
    </span>
  );
}

/** `isNamed` gives a screen reader the name, where no text beside it does. */
export function PlayerFace({ player, isNamed }: { player: Player; isNamed?: boolean }): JSX.Element {
  return (
    <>
      <FacePicture face={faceOf(player)} />
      {isNamed && <span class="unseen">{player.name}</span>}
    </>
  );
}

/** The current player's face for a title bar, shown only if the device has several players. */
export function WhoIsPlaying(): JSX.Element | null {
  return allPlayers().length > 1 ? <PlayerFace player={currentPlayer()} /> : null;
}

/** Nothing for a guest, or for a player who has been deleted. */
export function FaceById({ id }: { id: string | undefined }): JSX.Element | null {
  const player = allPlayers().find((each) => each.id === id);
  return player ? <PlayerFace player={player} /> : null;
}

/** Undefined until everyone's saves have been read. */
export function useHousehold(): Member[] | undefined {
  const [members, setMembers] = useState<Member[]>();
  useEffect(
    () => void household().then(setMembers),
    [
      allPlayers()
        .map(({ id }) => id)
        .join(),
    ],
  );
  return members;
}
