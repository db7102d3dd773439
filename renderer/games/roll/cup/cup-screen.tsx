import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import type { ScreenProps } from "../../../ui/game/contract";
import { Page } from "../../../ui/widgets/page";
import { lookFor } from "../courses";
import type { RollSetup } from "../rules/game";
import { paths } from "../screens/menus";
import { HandOver } from "./hand-over";
import { Lobby } from "./lobby";
import { Podium } from "./podium";
import { rounds, turnDue } from "./rules";
import { cups } from "./saves";
import { describeRound } from "./turns";
import { Watch } from "./watch";

/** Shows whatever the saved cup has come to, so going on and coming back after a restart are one path. */
export function CupScreen({ game }: ScreenProps<RollSetup>): JSX.Element {
  const { current: cup } = cups.value;
  const course = cup?.courses[cup.round];
  const turn = cup && turnDue(cup);
  return (
    <Page
      // Each stage is a new page, which gives its own first control the focus.
      key={cup && `${cup.round} ${cup.runs.length}`}
      title={cup && course ? describeRound(cup.round) : i18n.t("The Cup")}
      back={paths.start}
      theme={game.id}
      class={`cup ${course ? `set-${lookFor(course)}` : ""}`}
      // The race and the podium hold off a press that was meant for the screen before.
      takesKeys={cup !== null && !turn}
    >
      {!cup && <Lobby />}
      {cup && turn && <HandOver game={game} cup={cup} turn={turn} />}
      {cup && course && !turn && <Watch cup={cup} />}
      {cup?.round === rounds && <Podium game={game} cup={cup} />}
    </Page>
  );
}
