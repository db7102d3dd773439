import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { animalNames, faceOf } from "../../engine/players/faces";
import { chooseFace, currentPlayer } from "../../engine/players/players";
import { Button } from "../../ui/widgets/button";
import { Dialog } from "../../ui/widgets/dialog";
import { faceColours } from "../../ui/widgets/face-art";
import { FacePicture } from "../../ui/widgets/player-face";

export function FacePicker({ onClose }: { onClose: () => void }): JSX.Element {
  const face = faceOf(currentPlayer());
  const colours = [
    i18n.t("Yellow"),
    i18n.t("Red"),
    i18n.t("Blue"),
    i18n.t("Green"),
    i18n.t("Purple"),
    i18n.t("Pink"),
    i18n.t("Cyan"),
    i18n.t("Orange"),
  ];
  return (
    <Dialog title={i18n.t("Choose a face")} onClose={onClose}>
      <div class="face-choices">
        {animalNames().map((name, animal) => (
          <Button
            key={name}
            aria-label={name}
            aria-pressed={animal === face.animal}
            data-first={animal === face.animal || undefined}
            onClick={() => chooseFace({ ...face, animal })}
          >
            <FacePicture face={{ ...face, animal }} />
          </Button>
        ))}
      </div>
      <div class="colour-choices">
        {colours.map((name, colour) => (
          <Button
            key={name}
            aria-label={name}
            aria-pressed={colour === face.colour}
            icon={colour === face.colour ? "check" : undefined}
            style={{ background: faceColours[colour] }}
            onClick={() => chooseFace({ ...face, colour })}
          />
        ))}
      </div>
    </Dialog>
  );
}
