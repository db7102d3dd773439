import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ScreenProps } from "../../../ui/game/contract";
import { Button } from "../../../ui/widgets/button";
import { Icon } from "../../../ui/widgets/icon";
import { Page } from "../../../ui/widgets/page";
import { courseIds, coursesIn, isOnTour, setOf } from "../course-times";
import { nextCourse } from "../courses";
import { setNames } from "../narration";
import type { RollSetup } from "../rules/game";
import { awards } from "../saves";
import { CourseCard } from "./course-card";
import { paths, useAsMenu } from "./menus";

/** The thirty courses that have no toys. */
export function PlainCourses({ game }: ScreenProps<RollSetup>): JSX.Element {
  const [latest, plain] = [game.latestSetup(), courseIds.filter((id) => !isOnTour(id))];
  const [set, setSet] = useState(
    setOf(latest?.mode === "course" && plain.includes(latest.courseId) ? latest.courseId : nextCourse(plain)),
  );
  const next = nextCourse(coursesIn(set, false));
  useAsMenu(paths.plain);
  return (
    <Page title={i18n.t("Plain courses")} back={paths.start} theme={game.id} class={`set-${set}`}>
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
        {coursesIn(set, false).map((id) => (
          <li key={id}>
            <CourseCard game={game} id={id} isNext={id === next} />
          </li>
        ))}
      </ul>
    </Page>
  );
}
