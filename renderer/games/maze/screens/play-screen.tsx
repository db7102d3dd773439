import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { purposeOfRetry } from "../../../engine/attempts/purpose";
import { BoardFit } from "../../../engine/drawing/board-fit";
import type { Direction } from "../../../engine/rules/direction";
import { systemClock } from "../../../engine/time/clock";
import { openMenu } from "../../../input/menu-focus";
import { TiltSteering } from "../../../input/tilt/steering";
import { hedgehogPicture } from "../../../levels/art/hedgehog";
import { journey } from "../../../levels/art/journey";
import { OutsideButtons } from "../../../levels/library/outside-buttons";
import { wayBack } from "../../../levels/way-back";
import type { PlayProps } from "../../../ui/game/contract";
import { GameFrame } from "../../../ui/game/game-frame";
import { TiltChoice } from "../../../ui/tilt/tilt-choice";
import { TiltPanel } from "../../../ui/tilt/tilt-panel";
import { useTilt } from "../../../ui/tilt/use-tilt";
import { Picture } from "../../../ui/widgets/picture";
import { isTallWindow } from "../../../ui/window-state";
import { MazeDirector } from "../director";
import { difficultyName, levelName } from "../names";
import { statusOf } from "../narration";
import { outsideLevelOf } from "../open-level";
import type { MazeState } from "../rules/game";
import type { MazeSetup } from "../rules/setup";
import { starsIn } from "../saves";
import { solverWorker } from "../solver-worker";
import { MazeScene } from "../view/scene";
import { sounds } from "../view/sounds";
import { isFinale, stopNumberOf, worldFor, worldNames, worldOf } from "../worlds";
import { Lost, Solved } from "./ending";
import { help } from "./help";
import { HowToSlide, RareTools, Tools } from "./panel";
import { hasWatched, Story } from "./story";
import { Teaching } from "./teaching";

function subtitleOf(setup: MazeSetup): string {
  if (setup.mode === "board") return setup.author ? i18n.t("by {author}", { author: setup.author }) : "";
  if (setup.mode !== "campaign") return difficultyName("difficulty" in setup ? setup.difficulty : setup.mode);
  return i18n.t("{world}, level {number}", {
    world: worldNames()[worldOf(setup.levelId)],
    number: stopNumberOf(setup.levelId),
  });
}

function assemble({ game, attempt }: PlayProps<MazeSetup, MazeState, Direction>): {
  scene: MazeScene;
  steering: TiltSteering;
  director: MazeDirector;
} {
  const { setup, purpose } = attempt;
  const scene = new MazeScene(setup, attempt.log.states);
  const steering = new TiltSteering((direction) => {
    if (!openMenu()) director.steer(direction, true);
  });
  const director: MazeDirector = new MazeDirector(attempt, {
    scene,
    sounds,
    steering,
    clock: systemClock,
    hint: (moves) => solverWorker.run(async (jobs) => jobs.hint(setup, moves)),
    retry: () => void game.start(setup, purposeOfRetry(purpose)),
  });
  scene.onArrive = () => director.arrive();
  return { scene, steering, director };
}

export function PlayScreen({ game, attempt }: PlayProps<MazeSetup, MazeState, Direction>): JSX.Element {
  const { scene, steering, director } = useMemo(() => assemble({ game, attempt }), [attempt]);
  const { setup, state } = attempt;
  const tilt = useTilt({ gameId: game.id, attempt, control: steering, atFirst: "offered", isTimed: false });
  const world = worldFor(setup);
  const [isStoryDue, setStoryDue] = useState(
    () => setup.mode === "campaign" && isFinale(setup.levelId) && !hasWatched(world),
  );
  const ending = director.isSliding.value || state.outcome === "playing" ? undefined : state.outcome;
  const note = director.note.value;
  const paintCompanion = useMemo(
    () => hedgehogPicture(ending === "solved" ? "cheering" : ending ? "glum" : "standing"),
    [ending, journey.value.wears],
  );

  return (
    <GameFrame
      game={game}
      attempt={attempt}
      help={help(setup.board.tiles)}
      scene={scene}
      director={director}
      onRestart={() => director.restart()}
      title={levelName(setup)}
      subtitle={subtitleOf(setup)}
      status={statusOf(state, director.news.value)}
      back={wayBack(game, attempt).path}
      class={`full-height world-${world}`}
      onSwipe={director.steer}
      onPauseCard={
        <>
          <TiltChoice tilt={tilt} />
          {state.outcome === "playing" && <OutsideButtons level={outsideLevelOf(setup)} />}
          {state.outcome === "playing" && <RareTools director={director} />}
        </>
      }
      overlay={
        state.outcome === "playing" ? (
          <>
            <Teaching
              director={director}
              view={new BoardFit(setup.board, setup.board, 0, isTallWindow.value)}
            />
            {note?.kind === "description" && (
              <p
                class="sheet note description"
                aria-hidden="true"
                onPointerDown={() => (director.note.value = undefined)}
              >
                {note.text}
              </p>
            )}
          </>
        ) : (
          ending === "solved" && isStoryDue && <Story world={world} onEnd={() => setStoryDue(false)} />
        )
      }
    >
      {ending === "solved" && !isStoryDue ? (
        <Solved game={game} director={director} />
      ) : ending && ending !== "solved" ? (
        <Lost game={game} director={director} />
      ) : (
        <Tools director={director} />
      )}
      <div class="asides">
        <TiltPanel tilt={tilt} otherwise={i18n.t("Swipe or use the keys.")} isNew={starsIn() === 0} />
        {note?.kind === "hint" ? (
          <p class="sheet note" aria-hidden="true">
            {note.text}
          </p>
        ) : (
          <HowToSlide />
        )}
        <Picture paint={paintCompanion} />
      </div>
    </GameFrame>
  );
}
