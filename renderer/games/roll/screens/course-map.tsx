import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { settings } from "../../../engine/players/settings";
import { type ScreenProps, unfinishedAt } from "../../../ui/game/contract";
import { GameIdDialog } from "../../../ui/game/game-id-dialog";
import { HowToPlay } from "../../../ui/game/how-to-play";
import { PlayButtons } from "../../../ui/game/play-buttons";
import { Button, IconButton } from "../../../ui/widgets/button";
import { Choice } from "../../../ui/widgets/choice";
import { Dialog } from "../../../ui/widgets/dialog";
import { Icon } from "../../../ui/widgets/icon";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { coursesIn, setOf } from "../course-times";
import { courseSetup, nextCourse } from "../courses";
import { courseName, seconds, setNames } from "../narration";
import type { RollSetup } from "../rules/game";
import { awards, options } from "../saves";
import { coursePicture } from "../view/pictures";
import { help } from "./help";
import { MedalIcon, Rosette } from "./medal";

function CourseCard({
  game,
  id,
  isNext,
}: ScreenProps<RollSetup> & { id: string; isNext: boolean }): JSX.Element {
  const setup = useMemo(() => courseSetup(id), [id]);
  const paint = useMemo(() => coursePicture(setup, setOf(id)), [setup]);
  const [award, { best }] = [awards.value[id], game.recordOf(id)];
  return (
    <li>
      <button
        type="button"
        class={`button course ${isNext ? "next" : ""}`}
        onClick={() => void game.start(setup)}
      >
        <Picture paint={paint} />
        <strong>{courseName(setup)}</strong>
        {unfinishedAt(game, id) && <span class="draft-tag">{i18n.t("Under way")}</span>}
        {best && <small>{seconds(best.score)}</small>}
        <span class="awards">
          {award?.hasRosette && <Rosette />}
          {award && <MedalIcon medal={award.medal} />}
        </span>
      </button>
    </li>
  );
}

function Options(): JSX.Element {
  return (
    <div class="stack">
      <Choice
        label={i18n.t("Ghost")}
        value={options.value.ghost}
        onChange={(ghost) => options.patch({ ghost })}
        options={[
          ["household", i18n.t("Next to beat")],
          ["mine", i18n.t("My best")],
          ["none", i18n.t("None")],
        ]}
      />
      <Choice
        label={i18n.t("Pull")}
        value={options.value.isGentle}
        onChange={(isGentle) => options.patch({ isGentle })}
        options={[
          [false, i18n.t("Normal")],
          [true, i18n.t("Gentle")],
        ]}
      />
      <Choice
        label={i18n.t("Game speed")}
        value={settings.value.gameSpeed}
        onChange={(gameSpeed) => settings.patch({ gameSpeed })}
        options={[
          [1, i18n.t("Normal")],
          [0.75, i18n.t("Slower")],
          [0.5, i18n.t("Half")],
        ]}
      />
      <p class="muted">{i18n.t("This is the speed in Settings, so it changes the other games too.")}</p>
      <p class="muted">
        {i18n.t("Gentle and a slower speed suit small or shaky hands. Medals count all the same.")}
      </p>
    </div>
  );
}

/** Every course is open, so that being stuck on one never blocks another. */
export function CourseMap({ game }: ScreenProps<RollSetup>): JSX.Element {
  const next = nextCourse();
  const [set, setSet] = useState(setOf(next));
  const [dialog, setDialog] = useState<"help" | "options" | "id">();
  const close = (): void => setDialog(undefined);
  return (
    <Page
      title={game.title()}
      back="/"
      theme={game.id}
      class={`course-map set-${set}`}
      tools={
        <>
          <Button icon="sliders" onClick={() => setDialog("options")}>
            {i18n.t("Options")}
          </Button>
          <Button icon="hash" onClick={() => setDialog("id")}>
            {i18n.t("Game ID")}
          </Button>
          <IconButton icon="help" label={i18n.t("How to play")} onClick={() => setDialog("help")} />
        </>
      }
    >
      <nav class="sets" aria-label={i18n.t("Sets")}>
        {setNames().map((name, index) => (
          <Button key={name} aria-pressed={index === set} onClick={() => setSet(index)}>
            {name}
            <small>
              <Icon name="trophy" />{" "}
              {i18n.t("{stars} of {most}", {
                stars: coursesIn(index, false).filter((id) => awards.value[id]).length,
                most: coursesIn(index, false).length,
              })}
            </small>
          </Button>
        ))}
      </nav>
      <ul class="courses">
        {[...coursesIn(set, true), ...coursesIn(set, false)].map((id) => (
          <CourseCard key={id} game={game} id={id} isNext={id === next} />
        ))}
      </ul>
      <p class="muted up-next">{i18n.t("Up next: {course}", { course: courseName(courseSetup(next)) })}</p>
      <PlayButtons game={game} onPlay={() => void game.start(courseSetup(next))} />
      {dialog === "id" && <GameIdDialog onClose={close} />}
      {dialog === "options" && (
        <Dialog title={i18n.t("Options")} onClose={close}>
          <Options />
        </Dialog>
      )}
      {dialog === "help" && (
        <Dialog title={i18n.t("How to play")} onClose={close}>
          <HowToPlay help={help()} controls={game.controls} />
        </Dialog>
      )}
    </Page>
  );
}
