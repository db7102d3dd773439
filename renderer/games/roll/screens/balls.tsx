import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { play } from "../../../engine/sound/audio";
import { Dialog } from "../../../ui/widgets/dialog";
import { Picture } from "../../../ui/widgets/picture";
import { setNames } from "../narration";
import { tour } from "../saves";
import { ballName, chosenBall, isEarned, lookOfBall, medalsToGo, places } from "../tour";
import { ballPicture } from "../view/tour/cards";

export function BallPicture({ ball = chosenBall() }: { ball?: number | null }): JSX.Element {
  return (
    <span class="ball-picture">
      <Picture paint={useMemo(() => ballPicture(lookOfBall(ball)), [ball])} />
    </span>
  );
}

export const describeWayToBall = (place: number): string =>
  i18n.t("{place}: {count, plural, one {# course} other {# courses}} to go", {
    place: setNames()[place],
    count: medalsToGo(place),
  });

function choose(ball: number | null): void {
  tour.patch({ ball });
  play(...lookOfBall(ball).voice);
}

export function BallsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={i18n.t("Roll as")} onClose={onClose}>
      <div class="ball-choices">
        {[null, ...places].map((ball) => {
          const isLocked = ball !== null && !isEarned(ball);
          return (
            <button
              key={ball}
              type="button"
              class="button"
              disabled={isLocked}
              aria-pressed={ball === chosenBall()}
              data-first={ball === chosenBall() || undefined}
              onClick={() => choose(ball)}
            >
              <BallPicture ball={ball} />
              <strong>{ballName(ball)}</strong>
              {isLocked && <small>{describeWayToBall(ball)}</small>}
            </button>
          );
        })}
      </div>
      <p class="muted">{i18n.t("Each has its own look and sound, and all roll alike.")}</p>
    </Dialog>
  );
}
