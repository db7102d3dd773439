import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { sentences } from "../../../engine/text/words";
import type { ScreenProps } from "../../../ui/game/contract";
import { Button } from "../../../ui/widgets/button";
import { Page } from "../../../ui/widgets/page";
import { Stars } from "../../../ui/widgets/stars";
import { challengeName, describeTwist } from "../names";
import { playChallenge } from "../next-game";
import { challenges } from "../rules/challenges";
import type { SimonSetup } from "../rules/game";
import { nextChallenge, starsOnLadder } from "../saves";
import { TwistSign } from "./twist-sign";

export function LadderScreen({ game }: ScreenProps<SimonSetup>): JSX.Element {
  const [next, stars] = [nextChallenge(), starsOnLadder()];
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
              <Stars count={stars[index] ?? 0} />
            </Button>
          </li>
        ))}
      </ol>
    </Page>
  );
}
