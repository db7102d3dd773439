import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Painter } from "../../../engine/drawing/paint";
import { host } from "../../../host/host";
import { openLevelFile } from "../../../levels/open-file";
import { shippedName } from "../../../levels/shipped-name";
import { levelPaths } from "../../../levels/way-back";
import { ArcadeGames } from "../../../ui/game/arcade-games";
import type { Game, ScreenProps } from "../../../ui/game/contract";
import { StartScreen } from "../../../ui/game/start-screen";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Dialog } from "../../../ui/widgets/dialog";
import { Picture } from "../../../ui/widgets/picture";
import { campaignLevel, campaignSetup, firstUnsolved, levelIds } from "../campaign";
import { difficultyName } from "../names";
import { difficultyIds, type MazeSetup } from "../rules/setup";
import { options, starsIn } from "../saves";
import { kindPictures, placePictures } from "../view/places";
import { help } from "./help";

async function chooseLevel(games: readonly Game[]): Promise<void> {
  const file = await host.request("chooseFile", { kind: "level" });
  if (file) await openLevelFile(games, file);
}

function Place({
  paint,
  label,
  onClick,
}: {
  paint: Painter;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Picture paint={paint} />
      <strong>{label}</strong>
    </button>
  );
}

function Make({ onClose }: { onClose: () => void }): JSX.Element {
  const games = useContext(ArcadeGames);
  const openFile = (): void => {
    // The dialog would cover the notice about a bad file.
    onClose();
    void chooseLevel(games);
  };
  return (
    <div class="stack">
      <div class="modes places">
        <Place
          paint={placePictures.editor}
          label={i18n.t("Level editor")}
          onClick={() => go(levelPaths.editor)}
        />
        <Place paint={placePictures.mine} label={i18n.t("My levels")} onClick={() => go(levelPaths.mine)} />
        <Place
          paint={placePictures.shelf}
          label={i18n.t("Shared shelf")}
          onClick={() => go(levelPaths.shelf)}
        />
      </div>
      <Button icon="folder" onClick={openFile}>
        {i18n.t("Open a level file")}
      </Button>
    </div>
  );
}

function Endless({ game }: ScreenProps<MazeSetup>): JSX.Element {
  const { endless } = options.value;
  const kinds = [
    ["plain", i18n.t("Alone")],
    ["apples", i18n.t("Apples")],
    ["twins", i18n.t("Twins")],
  ] as const;
  return (
    <div class="stack">
      <div class="modes places">
        {kinds.map(([kind, label]) => (
          <button
            key={kind}
            type="button"
            class="button"
            aria-pressed={kind === endless}
            onClick={() => options.patch({ endless: kind })}
          >
            <Picture paint={kindPictures[kind]} />
            <strong>{label}</strong>
          </button>
        ))}
      </div>
      <div class="tabs">
        {difficultyIds.map((difficulty) => (
          <Button
            key={difficulty}
            icon="play"
            onClick={() =>
              void game.startFresh(endless === "plain" ? difficulty : `${endless}-${difficulty}`)
            }
          >
            {difficultyName(difficulty)}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function MenuScreen({ game }: ScreenProps<MazeSetup>): JSX.Element {
  const next = firstUnsolved();
  const [dialog, setDialog] = useState<"endless" | "make">();
  const close = (): void => setDialog(undefined);
  const titles = { endless: i18n.t("Endless"), make: i18n.t("Make") };
  return (
    <StartScreen game={game} help={help()} onPlay={() => void game.start(campaignSetup(next))}>
      <p class="muted up-next">
        {i18n.t("Up next: {level} · {stars} of {most, plural, other {# stars}}", {
          level: shippedName(campaignLevel(next).name ?? next),
          stars: starsIn(),
          most: levelIds.length * 3,
        })}
      </p>
      <div class="modes places">
        <Place paint={placePictures.map} label={i18n.t("World map")} onClick={() => go("/maze/map")} />
        <Place paint={placePictures.endless} label={titles.endless} onClick={() => setDialog("endless")} />
        <Place paint={placePictures.editor} label={titles.make} onClick={() => setDialog("make")} />
      </div>
      {dialog && (
        <Dialog title={titles[dialog]} onClose={close}>
          {dialog === "make" ? <Make onClose={close} /> : <Endless game={game} />}
        </Dialog>
      )}
    </StartScreen>
  );
}
