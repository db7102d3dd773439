import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { levelOf, type MazeSetup } from "../rules/setup";
import { editFromOutside, isKeptAlready, keepFromOutside } from "./own-levels";

/** For a level that came from a file or a game ID. Any other gets nothing. */
export function OutsideButtons({ setup }: { setup: MazeSetup }): JSX.Element | null {
  if (setup.mode !== "board" || setup.origin !== "outside") return null;
  const level = { ...levelOf(setup), name: setup.name, author: setup.author };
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
