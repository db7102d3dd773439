import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Card } from "../../../ui/game/card";
import { Button } from "../../../ui/widgets/button";
import { Film } from "../../../ui/widgets/film";
import { challengeName } from "../names";
import type { Challenge } from "../rules/challenges";
import { demonstration } from "../view/demonstration";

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
