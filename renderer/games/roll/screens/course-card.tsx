import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type ScreenProps, unfinishedAt } from "../../../ui/game/contract";
import { Picture } from "../../../ui/widgets/picture";
import { courseSetup, lookFor } from "../courses";
import { courseName, seconds } from "../narration";
import type { RollSetup } from "../rules/game";
import { awards } from "../saves";
import { cardPicture } from "../view/pictures";
import { MedalIcon, Rosette } from "./medal";

interface CourseCardProps extends ScreenProps<RollSetup> {
  id: string;
  isNext: boolean;
  /** Whether it has the focus at first. */
  isFirst?: boolean;
  /** A picture takes a moment to paint, so a screen of many may let it wait. */
  hasPicture?: boolean;
}

/** Opening a course resumes the run that is under way on it. */
export function CourseCard({
  game,
  id,
  isNext,
  isFirst = isNext,
  hasPicture = true,
}: CourseCardProps): JSX.Element {
  const setup = useMemo(() => courseSetup(id), [id]);
  const paint = useMemo(() => cardPicture(setup, lookFor(setup)), [setup]);
  const [award, { best }] = [awards.value[id], game.recordOf(id)];
  return (
    <button
      type="button"
      class="button course"
      aria-current={isNext && "step"}
      data-first={isFirst || undefined}
      onClick={() => void game.start(setup)}
    >
      <Picture paint={hasPicture ? paint : undefined} />
      <strong>{courseName(setup)}</strong>
      {unfinishedAt(game, id) && <span class="draft-tag">{i18n.t("Under way")}</span>}
      {best && <small>{seconds(best.score)}</small>}
      <span class="awards">
        {award?.hasRosette && <Rosette />}
        {award && <MedalIcon medal={award.medal} />}
      </span>
    </button>
  );
}
