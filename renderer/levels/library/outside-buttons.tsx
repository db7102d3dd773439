import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { go } from "../../ui/router";
import { Button } from "../../ui/widgets/button";
import type { NamedLevel } from "../board/board";
import { levelPaths } from "../way-back";
import { editFromOutside, isKeptAlready, keepFromOutside } from "./own-levels";

/** For a level that came from a file or a game ID. Without one, it shows nothing. */
export function OutsideButtons({ level }: { level: NamedLevel | undefined }): JSX.Element | null {
  if (!level) return null;
  const isKept = isKeptAlready(level);
  const edit = (): void => {
    editFromOutside(level);
    go(levelPaths.editor);
  };
  return (
    <div class="pairs">
      <Button icon={isKept ? "check" : "star"} onClick={() => keepFromOutside(level)}>
        {isKept ? i18n.t("Kept") : i18n.t("Keep")}
      </Button>
      <Button icon="pencil" onClick={edit}>
        {i18n.t("Edit")}
      </Button>
    </div>
  );
}
