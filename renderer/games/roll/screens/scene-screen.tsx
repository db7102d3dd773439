import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { at } from "../../../engine/rules/lists";
import { play } from "../../../engine/sound/audio";
import { PanelEnding } from "../../../ui/game/card";
import type { ScreenProps } from "../../../ui/game/contract";
import { go, redirect } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Film } from "../../../ui/widgets/film";
import { Page } from "../../../ui/widgets/page";
import { setNames } from "../narration";
import type { RollSetup } from "../rules/game";
import { ballName, isEarned, noteWatched, places } from "../tour";
import { beats, closingScene, closingSounds } from "../view/tour/closing-scene";
import { MedalTally } from "./medal-tally";
import { paths } from "./menus";

const stories = (): string[] => [
  i18n.t("“The Hare? He ran into the workshop,” says the Snail. “Wear this, for luck.”"),
  i18n.t("“He went that way, to the sea,” whirrs the Robot. “I have made you something.”"),
  i18n.t("“He dived down a molehill,” says the Crab. “Here, this suits a prickly sort.”"),
  i18n.t("“Up and up, to the very top,” says the Mole. “Take this to light your way.”"),
  i18n.t("“You have caught me at last!” laughs the Hare. “The crown is yours, and look who has come.”"),
];

/** The end of a place, and for the last of them the end of the tour. */
function SceneScreen({ game, place }: ScreenProps<RollSetup> & { place: number }): JSX.Element | null {
  const reel = useMemo(() => closingScene(place), [place]);
  useEffect(() => {
    if (!isEarned(place)) return redirect(paths.map);
    noteWatched(place);
    return play(...closingSounds(place));
  }, [place]);
  if (!isEarned(place)) return null;
  const isLast = place === places.length - 1;
  return (
    <Page
      title={isLast ? i18n.t("The top of the world") : at(setNames(), place)}
      back={paths.map}
      theme={game.id}
      class="tour-scene"
      takesKeys
    >
      <Film reel={reel} />
      <div style={{ "--opened": `${beats.opened}ms` }}>
        <PanelEnding title={i18n.t("A new ball: {name}", { name: ballName(place) })}>
          <p>{stories()[place]}</p>
          {isLast && <MedalTally />}
          <Button primary icon="map" data-first onClick={() => go(paths.map)}>
            {isLast ? i18n.t("The end") : i18n.t("Roll on")}
          </Button>
        </PanelEnding>
      </div>
    </Page>
  );
}

export const sceneScreens = Object.fromEntries(
  places.map((place) => [
    `scene-${place + 1}`,
    ({ game }: ScreenProps<RollSetup>) => <SceneScreen game={game} place={place} />,
  ]),
);
