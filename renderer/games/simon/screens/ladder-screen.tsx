import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { sentences } from "../../../engine/words";
import { Card } from "../../../ui/game/card";
import type { ScreenProps } from "../../../ui/game/contract";
import { Button } from "../../../ui/widgets/button";
import { Film } from "../../../ui/widgets/film";
import { Page } from "../../../ui/widgets/page";
import { Stars } from "../../../ui/widgets/stars";
import { challengeName, describeTwist } from "../names";
import { playChallenge } from "../next-game";
import { type Challenge, challenges, type Twist } from "../rules/challenges";
import type { SimonSetup } from "../rules/game";
import { nextChallenge, stars } from "../saves";
import { demonstration } from "../view/demonstration";
import { twistSign } from "../view/pictures";

export function TwistSign({ twist }: { twist: Twist }): JSX.Element {
  const { path, colour } = twistSign(twist);
  return (
    <svg class="icon twist" viewBox="0 0 24 24" style={{ color: colour }} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function LadderScreen({ game }: ScreenProps<SimonSetup>): JSX.Element {
  const next = nextChallenge();
  return (
    <Page title={i18n.t("Challenges")} back="/simon" theme="simon">
      <ol class="ladder">
        {challenges.map((challenge, index) => (
          <li key={index}>
            <Button
              primary={index + 1 === next}
              data-first={index + 1 === next || undefined}
              aria-description={sentences(...challenge.twists.map(describeTwist))}
              onClick={() => playChallenge(game, index + 1)}
            >
              <b>{index + 1}</b>
              <span class="signs">
                {challenge.twists.map((twist) => (
                  <TwistSign key={twist} twist={twist} />
                ))}
              </span>
              {challengeName(index + 1)}
              <Stars count={stars.value[index + 1] ?? 0} />
            </Button>
          </li>
        ))}
      </ol>
    </Page>
  );
}

/** What a challenge wants, before its first round. */
export function Briefing({
  challenge,
  number,
  onStart,
}: {
  challenge: Challenge;
  number: number;
  onStart: () => void;
}): JSX.Element {
  const [showings, setShowings] = useState(1);
  const reel = useMemo(() => demonstration(challenge), [challenge, showings]);
  return (
    <Card title={challengeName(number)} class="briefing">
      <Film reel={reel} />
      <div class="pairs">
        <Button icon="eye" onClick={() => setShowings(showings + 1)}>
          {i18n.t("Show again")}
        </Button>
        <Button primary icon="play" data-first onClick={onStart}>
          {i18n.t("Start")}
        </Button>
      </div>
    </Card>
  );
}
