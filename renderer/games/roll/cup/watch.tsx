import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at } from "../../../engine/rules/lists";
import { melody, play } from "../../../engine/sound/audio";
import { PanelEnding } from "../../../ui/game/card";
import { Playfield } from "../../../ui/game/playfield";
import { Button } from "../../../ui/widgets/button";
import { lookFor } from "../courses";
import { bareSeconds, seconds } from "../narration";
import { Race } from "./race";
import { RaceScene } from "./race-scene";
import { afterRound, type Cup, pointsFor, rounds, runsIn, standings } from "./rules";
import { cups } from "./saves";
import { SeatLabel } from "./seat-label";
import { faceIn } from "./turns";

const ringHome = (): void =>
  void play(...melody([784, 1047, 1319], 70, { wave: "triangle", durationMs: 300 }));

/** Each row gets its time and its points as that run comes home, and at the end the rows take their new order. */
function Scores({ cup, race }: { cup: Cup; race: Race }): JSX.Element {
  const now = race.time.value;
  const isOver = now === Infinity;
  const before = standings(cup, cup.round);
  return (
    <>
      <strong class="cup-clock">{isOver ? "" : bareSeconds(now, 1)}</strong>
      <ol>
        {(isOver ? standings(cup, cup.round + 1) : before).map(({ seat, points }) => {
          const run = runsIn(cup, cup.round).find((each) => each.seat === seat);
          const time = run?.time !== undefined && run.time <= now ? run.time : undefined;
          return (
            <li key={seat}>
              <SeatLabel seat={at(cup.seats, seat)} />
              {run && time !== undefined && (
                <small>
                  {seconds(time)} <i>{i18n.number(pointsFor(cup, run), { signDisplay: "always" })}</i>
                </small>
              )}
              <b>{points}</b>
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** Everyone's runs of a round at once. */
export function Watch({ cup }: { cup: Cup }): JSX.Element {
  const [showing, setShowing] = useState(0);
  const { race, scene } = useMemo(() => {
    const [course, own] = [at(cup.courses, cup.round), new Race(cup, ringHome)];
    return { race: own, scene: new RaceScene(course, lookFor(course), own, cup.seats.map(faceIn)) };
  }, [showing]);
  const isOver = race.time.value === Infinity;
  return (
    <div class="cup-watch">
      <Playfield scene={scene} />
      <PanelEnding title={isOver ? i18n.t("Points so far") : i18n.t("All together!")}>
        <Scores cup={cup} race={race} />
        <Button icon="restart" onClick={() => setShowing(showing + 1)}>
          {i18n.t("Watch again")}
        </Button>
        <Button primary icon="next" data-first onClick={() => cups.patch({ current: afterRound(cup) })}>
          {cup.round + 1 < rounds ? i18n.t("Next course") : i18n.t("To the podium")}
        </Button>
      </PanelEnding>
    </div>
  );
}
