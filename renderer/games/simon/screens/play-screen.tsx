import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isCounted, isDailyOrPractice, purposeOfRetry } from "../../../engine/attempts/purpose";
import { numberedName } from "../../../engine/players/player-names";
import { systemClock } from "../../../engine/time/clock";
import { PanelEnding } from "../../../ui/game/card";
import { modeOf, type PlayProps } from "../../../ui/game/contract";
import { GameFrame } from "../../../ui/game/game-frame";
import { useOptionalTilt } from "../../../ui/tilt/optional-tilt";
import { Button } from "../../../ui/widgets/button";
import { padTipped } from "../controls";
import { SimonDirector } from "../director";
import { challengeName } from "../names";
import { statusOf } from "../narration";
import { nextOf } from "../next-game";
import { challengeIn, hasHearts, type SimonMove, type SimonSetup, type SimonState } from "../rules/game";
import { modeText } from "../rules/game-id";
import { SimonScene } from "../view/scene";
import { sounds } from "../view/sounds";
import { useAnyKey } from "./any-key";
import { Briefing } from "./briefing";
import { Ending } from "./ending";
import { Face } from "./face";
import { helps } from "./help";
import { Journey, Progress, Scores, Seats } from "./progress";

export function PlayScreen({ game, attempt }: PlayProps<SimonSetup, SimonState, SimonMove>): JSX.Element {
  const { setup, purpose } = attempt;
  const { mode, rung = 1 } = setup;
  const { best, played, won } = game.recordOf(mode);
  const { scene, director } = useMemo(() => {
    const scene = new SimonScene(mode, attempt.state.layout);
    const startAgain = (): void =>
      void (isDailyOrPractice(purpose)
        ? game.start(setup, purposeOfRetry(purpose))
        : game.startFresh(mode === "starter" ? nextOf(game, mode) : modeText(setup)));
    const canSetBest =
      !hasHearts(setup) && mode !== "party" && !best?.won && isCounted(purpose) && purpose.kind !== "shared";
    const stage = {
      scene,
      sounds,
      clock: systemClock,
      startAgain,
      best: canSetBest ? best?.score : undefined,
    };
    return { scene, director: new SimonDirector(attempt, stage) };
  }, [attempt]);

  const state = director.shown.value;
  const level = state.sequence.length;
  const canRestart = director.canRestart.value;
  const challenge = challengeIn(setup);
  const tiltControls = useOptionalTilt(
    game.id,
    attempt,
    mode === "board" ? "edges" : "corners",
    state.layout.length > 4 ? undefined : (way) => director.pressPlace(padTipped(mode, way)),
  );
  useAnyKey(mode === "classic" && canRestart && !attempt.paused.value ? () => director.restart() : undefined);

  const isCoached =
    mode === "starter"
      ? won === 0 && (level <= 2 || state.hearts === 1)
      : mode === "classic" && played === 0 && level === 2;
  return (
    <GameFrame
      game={game}
      attempt={attempt}
      help={helps[mode]()}
      scene={scene}
      director={director}
      title={game.title()}
      subtitle={challenge ? challengeName(rung) : (modeOf(game, mode)?.label() ?? "")}
      status={statusOf(state, director.isRepeat.value)}
      timed
      back={challenge && "/simon/challenges"}
      extras={tiltControls}
      overlay={
        challenge && state.phase === "waiting" ? (
          <Briefing challenge={challenge} number={rung} onStart={() => director.ready()} />
        ) : (
          <Face director={director} isCoached={isCoached} />
        )
      }
    >
      {hasHearts(setup) ? <Journey state={state} /> : <Scores state={state} best={best?.score} />}
      {canRestart ? (
        <Ending game={game} director={director} />
      ) : mode === "party" && state.phase === "waiting" ? (
        <PanelEnding title={numberedName(state.player + 1)}>
          <Seats state={state} />
          <Button primary data-first onClick={() => director.ready()}>
            {i18n.t("Ready")}
          </Button>
        </PanelEnding>
      ) : (
        <Progress director={director} />
      )}
    </GameFrame>
  );
}
