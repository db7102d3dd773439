import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { type Painter, placed } from "../../../engine/drawing/paint";
import { host } from "../../../host/host";
import { paintHedgehog } from "../../../levels/art/hedgehog";
import { tilePicture } from "../../../levels/art/pictures";
import { tile } from "../../../levels/board/board";
import { openLevelFile } from "../../../levels/open-file";
import { shippedName } from "../../../levels/shipped-name";
import { ArcadeGames } from "../../../ui/game/arcade-games";
import type { Game, ScreenProps } from "../../../ui/game/contract";
import { StartScreen } from "../../../ui/game/start-screen";
import { go } from "../../../ui/router";
import { Button, IconButton } from "../../../ui/widgets/button";
import { Picture } from "../../../ui/widgets/picture";
import { campaignLevel, campaignSetup, firstUnsolved, levelIds } from "../campaign";
import { difficultyName } from "../names";
import { difficultyIds, type MazeSetup } from "../rules/setup";
import { options, starsIn } from "../saves";
import { placePictures } from "../view/places";
import { help } from "./help";

const paintTwin: Painter = (pen, width, height) =>
  placed(pen, width / 2, height / 2, width / 108, () => paintHedgehog(pen, "standing", true));
const kindPictures = { plain: tilePicture(tile.start), apples: tilePicture(tile.apple), twins: paintTwin };

async function chooseLevel(games: readonly Game[]): Promise<void> {
  const file = await host.request("chooseFile", { kind: "level" });
  if (file) await openLevelFile(games, file);
}

export function MenuScreen({ game }: ScreenProps<MazeSetup>): JSX.Element {
  const games = useContext(ArcadeGames);
  const next = firstUnsolved();
  const { endless } = options.value;
  const places = [
    ["map", i18n.t("World map")],
    ["editor", i18n.t("Level editor")],
    ["mine", i18n.t("My levels")],
    ["shelf", i18n.t("Shared shelf")],
  ] as const;
  return (
    <StartScreen
      game={game}
      help={help()}
      onPlay={() => void game.start(campaignSetup(next))}
      tools={
        <IconButton
          icon="folder"
          label={i18n.t("Open a level file")}
          onClick={() => void chooseLevel(games)}
        />
      }
    >
      <p class="muted up-next">
        {i18n.t("Up next: {level} · {stars} of {most, plural, other {# stars}}", {
          level: shippedName(campaignLevel(next).name ?? next),
          stars: starsIn(),
          most: levelIds.length * 3,
        })}
      </p>
      <div class="modes places">
        {places.map(([place, label]) => (
          <button key={place} type="button" class="button" onClick={() => go(`/maze/${place}`)}>
            <Picture paint={placePictures[place]} />
            <strong>{label}</strong>
          </button>
        ))}
      </div>
      <div class="endless" role="group" aria-label={i18n.t("Endless")}>
        <h2>{i18n.t("Endless")}</h2>
        {(
          [
            ["plain", i18n.t("Alone")],
            ["apples", i18n.t("Apples")],
            ["twins", i18n.t("Twins")],
          ] as const
        ).map(([kind, label]) => (
          <Button
            key={kind}
            class="kind"
            aria-pressed={kind === endless}
            onClick={() => options.patch({ endless: kind })}
          >
            <Picture paint={kindPictures[kind]} />
            {label}
          </Button>
        ))}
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
    </StartScreen>
  );
}
