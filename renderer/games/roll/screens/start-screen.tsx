import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isDailyOrPractice } from "../../../engine/attempts/purpose";
import type { Painter } from "../../../engine/drawing/paint";
import { blankBoard } from "../../../levels/board/editing";
import { latestRulesOf } from "../../../levels/files/level-format";
import { editFromOutside, levelInEditor } from "../../../levels/library/own-levels";
import { editorOpener, levelPaths } from "../../../levels/way-back";
import { type ScreenProps, unfinishedIn } from "../../../ui/game/contract";
import { GameIdDialog } from "../../../ui/game/game-id-dialog";
import { UnderWayDialog } from "../../../ui/game/under-way-dialog";
import { go } from "../../../ui/router";
import { Button, IconButton } from "../../../ui/widgets/button";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { WhoIsPlaying } from "../../../ui/widgets/player-face";
import { coursesIn, setOf } from "../course-times";
import { courseSetup, nextCourse } from "../courses";
import { rounds } from "../cup/rules";
import { cups } from "../cup/saves";
import { courseFormat } from "../level-format";
import { courseName, spotOf } from "../narration";
import type { RollSetup } from "../rules/game";
import { awards } from "../saves";
import { chosenBall, isEarned, lookOfBall, sceneDue } from "../tour";
import { cardPicture, closeUp } from "../view/pictures";
import { ballsCard, cupCard, mapCard, posterPicture } from "../view/tour/cards";
import { BallsDialog } from "./balls";
import { MedalIcon } from "./medal";
import { paths, useAsMenu } from "./menus";
import { OptionsDialog } from "./options-dialog";

function NextUp({ game }: ScreenProps<RollSetup>): JSX.Element {
  const next = nextCourse();
  const [place, ball] = [setOf(next), chosenBall()];
  const setup = useMemo(() => courseSetup(next), [next]);
  return (
    <section class="roll-poster">
      <Picture
        paint={useMemo(() => posterPicture(place, lookOfBall(ball), !isEarned(place)), [place, ball])}
      />
      <div class="sheet">
        <Picture paint={useMemo(() => cardPicture(setup, place), [setup])} />
        <h2>{courseName(setup)}</h2>
        <p class="muted">{spotOf(next)}</p>
        <ol aria-hidden="true">
          {coursesIn(place, true).map((id) => {
            const award = awards.value[id];
            return (
              <li key={id} class={id === next ? "here" : ""}>
                {award && <MedalIcon medal={award.medal} />}
              </li>
            );
          })}
        </ol>
        <Button primary icon="play" data-first onClick={() => void game.start(setup)}>
          {i18n.t("Play")}
        </Button>
      </div>
    </section>
  );
}

function Door({
  paint,
  label,
  tag,
  onClick,
}: {
  paint: Painter;
  label: string;
  tag?: string | false;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-description={tag || undefined}
      onClick={onClick}
    >
      <Picture paint={paint} />
      <strong>{label}</strong>
      {tag && <span class="draft-tag">{tag}</span>}
    </button>
  );
}

/** Goes on with the course that is in the editor, or else begins one. */
function makeCourse(): void {
  const { id: kind } = courseFormat;
  if (levelInEditor().kind !== kind)
    editFromOutside({
      name: i18n.t("My course"),
      kind,
      rules: latestRulesOf(courseFormat),
      board: blankBoard(),
    });
  editorOpener.value = paths.start;
  go(levelPaths.editor);
}

export function StartScreen({ game }: ScreenProps<RollSetup>): JSX.Element {
  const [dialog, setDialog] = useState<"options" | "id" | "balls" | "under-way">();
  const close = (): void => setDialog(undefined);
  const [ball, { current: cup }] = [chosenBall(), cups.value];
  // A shipped course resumes when it is opened. Only a run that no map leads to needs a Continue.
  const [stray, ...more] = unfinishedIn(game).filter(
    ({ identity, purpose }) => identity.mode !== "course" || isDailyOrPractice(purpose),
  );
  useAsMenu(paths.start);
  return (
    <Page
      title={game.title()}
      back="/"
      hasMute={false}
      theme={game.id}
      class={`roll-start set-${setOf(nextCourse())}`}
      tools={
        <>
          <WhoIsPlaying />
          {stray && (
            <Button
              aria-description={stray.name}
              onClick={() => (more.length > 0 ? setDialog("under-way") : void game.resume(stray.id))}
            >
              {i18n.t("Continue")}
            </Button>
          )}
          <IconButton icon="pencil" label={i18n.t("Make a course")} onClick={makeCourse} />
          <IconButton icon="hash" label={i18n.t("Game ID")} onClick={() => setDialog("id")} />
          <IconButton icon="sliders" label={i18n.t("Options")} onClick={() => setDialog("options")} />
        </>
      }
    >
      <NextUp game={game} />
      <nav class="roll-doors">
        <Door
          paint={mapCard}
          label={i18n.t("Map")}
          tag={sceneDue() !== undefined && i18n.t("A present!")}
          onClick={() => go(paths.map)}
        />
        <Door
          paint={cupCard}
          label={i18n.t("The Cup")}
          tag={cup !== null && cup.round < rounds && i18n.t("Under way")}
          onClick={() => go(paths.cup)}
        />
        <Door
          paint={useMemo(() => ballsCard(lookOfBall(ball)), [ball])}
          label={i18n.t("Roll as")}
          onClick={() => setDialog("balls")}
        />
        <Door
          paint={useMemo(() => closeUp(courseSetup("1-05"), 0, [12, 7], 20), [])}
          label={i18n.t("Plain courses")}
          onClick={() => go(paths.plain)}
        />
      </nav>
      {dialog === "id" && <GameIdDialog onClose={close} />}
      {dialog === "options" && <OptionsDialog game={game} onClose={close} />}
      {dialog === "balls" && <BallsDialog onClose={close} />}
      {dialog === "under-way" && <UnderWayDialog game={game} onClose={close} />}
    </Page>
  );
}
