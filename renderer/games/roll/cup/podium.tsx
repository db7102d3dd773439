import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { at, range } from "../../../engine/rules/lists";
import { melody, play } from "../../../engine/sound/audio";
import { PanelEnding } from "../../../ui/game/card";
import type { ScreenProps } from "../../../ui/game/contract";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { faceColours } from "../../../ui/widgets/face-art";
import { Picture } from "../../../ui/widgets/picture";
import type { RollSetup } from "../rules/game";
import { paths } from "../screens/menus";
import { luckOf } from "../view/looks/look";
import { cupPicture } from "../view/tour/cards";
import { type Cup, rounds, standings } from "./rules";
import { SeatLabel } from "./seat-label";
import { endCup, nameIn } from "./turns";

const fanfare = (): (() => void) =>
  play(
    ...melody([523, 523, 523, 659, 784, 659, 784, 1047], 140, {
      wave: "triangle",
      durationMs: 480,
      delayMs: 500,
    }),
  );

function Confetti(): JSX.Element {
  return (
    <div class="cup-confetti" aria-hidden="true">
      {range(40).map((index) => (
        <i
          key={index}
          style={{
            left: `${index * 2.5}%`,
            background: at(faceColours, index % faceColours.length),
            animationDelay: `${0.8 + 2.5 * luckOf(index, 1)}s`,
          }}
        />
      ))}
    </div>
  );
}

export function Podium({ game, cup }: ScreenProps<RollSetup> & { cup: Cup }): JSX.Element {
  const table = standings(cup, rounds);
  const [winner, ...level] = table.filter(({ rank }) => rank === 1);
  useEffect(fanfare, []);
  return (
    <div class="cup-over">
      <PanelEnding
        title={
          winner && level.length === 0
            ? i18n.t("{name} wins the Cup!", { name: nameIn(at(cup.seats, winner.seat)) })
            : i18n.t("The Cup is shared!")
        }
      >
        <ol class="cup-podium">
          {table.map(({ seat, points, rank }, index) => (
            <li key={seat} data-rank={rank} style={{ "--rank": rank, order: index % 2 ? -index : index }}>
              {rank === 1 && <Picture paint={cupPicture} />}
              <SeatLabel seat={at(cup.seats, seat)} />
              <p>
                <b>{rank}</b> {i18n.t("{points, plural, one {# point} other {# points}}", { points })}
              </p>
            </li>
          ))}
        </ol>
        <div class="pairs cup-after">
          <Button primary icon="restart" data-first onClick={() => void endCup(game)}>
            {i18n.t("Another cup")}
          </Button>
          <Button icon="home" onClick={() => void endCup(game).then(() => go(paths.start))}>
            {i18n.t("Menu")}
          </Button>
        </div>
      </PanelEnding>
      <Confetti />
    </div>
  );
}
