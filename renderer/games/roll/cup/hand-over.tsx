import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at } from "../../../engine/rules/lists";
import type { ScreenProps } from "../../../ui/game/contract";
import { Button } from "../../../ui/widgets/button";
import { ConfirmDialog } from "../../../ui/widgets/dialog";
import { Picture } from "../../../ui/widgets/picture";
import { FacePicture } from "../../../ui/widgets/player-face";
import { lookFor } from "../courses";
import { bareSeconds, courseName } from "../narration";
import type { RollSetup, Turn } from "../rules/game";
import { cardPicture } from "../view/pictures";
import { type Cup, runsIn, setupFor, standings } from "./rules";
import { SeatLabel } from "./seat-label";
import { endCup, faceIn, nameIn, skipTurn } from "./turns";

/** Waits until the device is in the next pair of hands. */
export function HandOver({
  game,
  cup,
  turn,
}: ScreenProps<RollSetup> & { cup: Cup; turn: Turn }): JSX.Element {
  const [setup, seat] = [setupFor(cup, turn), at(cup.seats, turn.seat)];
  const [question, setQuestion] = useState<"skip" | "end">();
  const close = (): void => setQuestion(undefined);
  return (
    <div class="cup-turn">
      <section class="sheet cup-next">
        <FacePicture face={faceIn(seat)} />
        <h2>
          <bdi>{nameIn(seat)}</bdi>
        </h2>
        <p>{i18n.t("Your turn! Hold it the way you like.")}</p>
        <Button primary class="roll-go" icon="play" data-first onClick={() => void game.start(setup)}>
          {i18n.t("Go")}
        </Button>
        <div class="pairs">
          <Button onClick={() => setQuestion("skip")}>{i18n.t("Skip this turn")}</Button>
          <Button onClick={() => setQuestion("end")}>{i18n.t("End the cup")}</Button>
        </div>
      </section>
      <section class="sheet cup-course">
        <Picture paint={useMemo(() => cardPicture(setup, lookFor(setup)), [cup.round])} />
        <h2>{courseName(setup)}</h2>
        <ol>
          {standings(cup, cup.round).map(({ seat: index }) => {
            const run = runsIn(cup, cup.round).find((each) => each.seat === index);
            return (
              <li key={index} aria-current={index === turn.seat && "step"}>
                <SeatLabel seat={at(cup.seats, index)} isFaceOnly />
                {run && <b>{run.time === undefined ? "–" : bareSeconds(run.time)}</b>}
              </li>
            );
          })}
        </ol>
      </section>
      {question === "end" && (
        <ConfirmDialog
          title={i18n.t("End this cup?")}
          action={i18n.t("Give up")}
          onConfirm={() => void endCup(game)}
          onClose={close}
        >
          {i18n.t("Its points are lost. Medals and bests stay.")}
        </ConfirmDialog>
      )}
      {question === "skip" && (
        <ConfirmDialog
          title={i18n.t("Skip this turn?")}
          action={i18n.t("Skip")}
          icon="next"
          onConfirm={() => void skipTurn(game, turn)}
          onClose={close}
        >
          {i18n.t("{name} gets no points on this course.", { name: nameIn(seat) })}
        </ConfirmDialog>
      )}
    </div>
  );
}
