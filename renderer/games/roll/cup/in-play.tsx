import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Attempt } from "../../../engine/attempts/attempt";
import { at } from "../../../engine/rules/lists";
import type { RecordedTicks } from "../../../engine/rules/tick-recorder";
import { Card } from "../../../ui/game/card";
import { EndingNote } from "../../../ui/game/how-it-counts";
import { go } from "../../../ui/router";
import type { GameTilt } from "../../../ui/tilt/use-tilt";
import { Button } from "../../../ui/widgets/button";
import { FacePicture } from "../../../ui/widgets/player-face";
import { describeRace, seconds } from "../narration";
import type { Rival } from "../rivals";
import { type RollSetup, timeOf, type Turn } from "../rules/game";
import type { Run } from "../rules/run";
import { awardFor } from "../saves";
import { MedalIcon } from "../screens/medal";
import { paths } from "../screens/menus";
import { animalBall } from "../view/balls/animal-ball";
import type { BallLook } from "../view/balls/ball-look";
import { runsIn, turnDue } from "./rules";
import { cupOf } from "./saves";
import { describeRound, faceIn, nameIn, noteRun } from "./turns";

// What the play screen does differently for a turn in a cup.

type Played = Attempt<RollSetup, Run, RecordedTicks>;

/** Those who went before on this course, the quickest first. */
export function rivalsIn(turn: Turn): Rival[] {
  const cup = cupOf(turn);
  if (!cup) return [];
  return runsIn(cup, turn.round)
    .flatMap(({ seat: index, time, moves }) => {
      const seat = at(cup.seats, index);
      const player = { id: `seat ${index}`, name: nameIn(seat), face: faceIn(seat) };
      return time === undefined || index === turn.seat
        ? []
        : { player, time, moves, hasRails: seat.hasRails };
    })
    .sort((a, b) => a.time - b.time);
}

export function ballIn(turn: Turn | undefined): BallLook | undefined {
  const seat = turn && cupOf(turn)?.seats[turn.seat];
  return seat && animalBall(faceIn(seat));
}

export function describeTurn(turn: Turn): string {
  const seat = cupOf(turn)?.seats[turn.seat];
  return seat ? i18n.t("{name}'s turn", { name: nameIn(seat) }) : describeRound(turn.round);
}

/** Takes neutral anew for this pair of hands, and adds the finish to the cup. */
export function useTurn(attempt: Played, { control, choice }: GameTilt): void {
  const { setup, outcome, log } = attempt;
  useLayoutEffect(() => {
    if (!setup.turn) return;
    control.regrip();
    // The last person may have steered by hand.
    if (choice) control.take("expected");
  }, [attempt]);
  useLayoutEffect(() => {
    if (outcome) noteRun(setup.turn, { time: outcome.score, moves: [...log.moves] });
  }, [outcome?.score]);
}

export function TurnEnding({
  attempt: { setup, state },
  turn,
}: {
  attempt: Played;
  turn: Turn;
}): JSX.Element {
  const [cup, time, [leader]] = [cupOf(turn), timeOf(state), rivalsIn(turn)];
  const seat = cup?.seats[turn.seat];
  return (
    // The usual note speaks of the records of whoever is signed in.
    <EndingNote value={undefined}>
      <Card title={seconds(time)} class="roll-ending cup-ending">
        <div class="prizes">
          {seat && <FacePicture face={faceIn(seat)} />}
          <MedalIcon medal={awardFor(state, setup).medal} />
        </div>
        <p>
          {leader?.player
            ? describeRace(time, leader.player.name, leader.time)
            : i18n.t("That is the time to beat.")}
        </p>
        <Button primary icon="next" data-first onClick={() => go(paths.cup)}>
          {cup && turnDue(cup) ? i18n.t("Pass it on") : i18n.t("Watch together")}
        </Button>
      </Card>
    </EndingNote>
  );
}
