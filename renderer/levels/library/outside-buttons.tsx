import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { levelOf, type MazeSetup } from "../../games/maze/rules/setup";
import type { RollSetup } from "../../games/roll/rules/game";
import { go } from "../../ui/router";
import { Button } from "../../ui/widgets/button";
import type { Level } from "../board/board";
import { editFromOutside, isKeptAlready, keepFromOutside } from "./own-levels";

/** For a level that came from a file or a game ID. Any other gets nothing. */
export function OutsideButtons({ setup }: { setup: MazeSetup | RollSetup }): JSX.Element | null {
  if (setup.mode !== "board" || setup.origin !== "outside") return null;
  const drawing: Level = "par" in setup ? levelOf(setup) : { kind: "roll", board: setup.board };
  const level = { ...drawing, name: setup.name, author: setup.author };
  const isKept = isKeptAlready(level);
  const edit = (): void => {
    editFromOutside(level);
    go("/maze/editor");
  };
  return (
    <div class="pairs outside-buttons">
      <Button icon={isKept ? "check" : "star"} onClick={() => keepFromOutside(level)}>
        {isKept ? i18n.t("Kept") : i18n.t("Keep")}
      </Button>
      <Button icon="pencil" onClick={edit}>
        {i18n.t("Edit")}
      </Button>
    </div>
  );
}
