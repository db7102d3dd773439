import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isCounted, isDailyOrPractice, mayBeKnown, purposeOfRetry } from "../../../engine/attempts/purpose";
import { numberedName } from "../../../engine/players/player-names";
import { settings } from "../../../engine/players/settings";
import { systemClock } from "../../../engine/time/clock";
import { PanelEnding } from "../../../ui/game/card";
import type { PlayProps } from "../../../ui/game/contract";
import { GameFrame } from "../../../ui/game/game-frame";
import { useOptionalTilt } from "../../../ui/tilt/optional-tilt";
import { Button } from "../../../ui/widgets/button";
import { SimonDirector } from "../director";
import { modeLooks } from "../modes";
import { challengeName } from "../names";
import { statusOf } from "../narration";
import { nextModeText } from "../next-game";
import { challengeIn, type SimonMove, type SimonSetup, type SimonState } from "../rules/game";
import { modeText } from "../rules/game-id";
import { modeRules } from "../rules/modes";
import { SimonScene } from "../view/scene";
import { sounds } from "../view/sounds";
import { useAnyKey } from "./any-key";
import { Briefing } from "./briefing";
import { Ending } from "./ending";
import { Face } from "./face";
import { helpFor } from "./help";
import { HeartsAndBalloons, Progress, Scores, Seats } from "./progress";

export function PlayScreen({ game, attempt }: PlayProps<SimonSetup, SimonState, SimonMove>): JSX.Element {
  const { setup, purpose } = attempt;
  const { mode, rung = 1 } = setup;
  const { hasHearts, hasTurns } = modeRules[mode];
  const look = modeLooks[mode];
  const record = game.recordOf(mode);
  const best = settings.value.gameSpeed < 1 ? record.helpedBest : record.best;
  const { scene, director } = useMemo(() => {
    const scene = new SimonScene(mode, attempt.state.layout);
    const startAgain = (): void =>
      void (isDailyOrPractice(purpose)
        ? game.start(setup, purposeOfRetry(purpose))
        : game.startFresh(look.goalGrowsWithWins ? nextModeText(game, mode) : modeText(setup)));
    const canSetBest =
      !hasHearts && !hasTurns && !best?.won && isCounted(purpose) && !mayBeKnown(purpose, look.listing);
    const services = {
      scene,
      sounds,
      clock: systemClock,
      startAgain,
      isNewPlayer: record.played === 0,
      best: canSetBest ? best?.score : undefined,
    };
    return { scene, director: new SimonDirector(attempt, services) };
  }, [attempt]);

  const state = director.shown.value;
  const canRestart = director.canRestart.value;
  const challenge = challengeIn(setup);
  const tiltControls = useOptionalTilt(
    game.id,
    director,
    look.tilt.towards,
    state.layout.length > 4 ? undefined : (way) => director.pressPlace(look.tilt.places[way]),
  );
  useAnyKey(
    look.restartsOnAnyKey && canRestart && !attempt.paused.value ? () => director.restart() : undefined,
  );

  const isCoached = look.isCoached?.(state, record) ?? false;
  return (
    <GameFrame
      game={game}
      attempt={attempt}
      help={helpFor(mode)}
      scene={scene}
      director={director}
      title={game.title()}
      subtitle={challenge ? challengeName(rung) : look.listing.label()}
      status={statusOf(state, director.isRepeat.value)}
      timed
      back={challenge && "/simon/challenges"}
      class="full-height"
      {...tiltControls}
      overlay={
        challenge && state.phase === "waiting" ? (
          <Briefing challenge={challenge} number={rung} onStart={() => director.ready()} />
        ) : (
          <Face director={director} isCoached={isCoached} />
        )
      }
    >
      {hasHearts ? <HeartsAndBalloons state={state} /> : <Scores state={state} best={best?.score} />}
      {canRestart ? (
        <Ending game={game} director={director} />
      ) : hasTurns && state.phase === "waiting" ? (
        <PanelEnding title={numberedName(state.player + 1)}>
          <Seats state={state} />
          <Button primary data-first onClick={() => director.ready()}>
            {i18n.t("Ready")}
          </Button>
        </PanelEnding>
      ) : (
        <Progress director={director} isCoached={isCoached} />
      )}
    </GameFrame>
  );
}
