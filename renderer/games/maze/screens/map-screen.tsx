import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Point } from "../../../engine/drawing/paint";
import { at } from "../../../engine/rules/lists";
import { paintWalker } from "../../../levels/art/hedgehog";
import { journey } from "../../../levels/art/journey";
import { shippedName } from "../../../levels/shipped-name";
import type { ScreenProps } from "../../../ui/game/contract";
import { Button } from "../../../ui/widgets/button";
import { Icon } from "../../../ui/widgets/icon";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { Stars } from "../../../ui/widgets/stars";
import { isTallWindow } from "../../../ui/window-state";
import { campaignLevel, campaignSetup, firstUnsolved, levelsIn } from "../campaign";
import type { MazeSetup } from "../rules/setup";
import { progress, starsIn } from "../saves";
import { mapPainter, stopsOnMap } from "../view/map";
import { isFinale, isFinished, stopNumberOf, trailOf, worldNames, worldOf, worldOrder } from "../worlds";
import { Story, Wardrobe } from "./story";

/** Every level is open, so that being stuck on one never blocks another. */
export function MapScreen({ game }: ScreenProps<MazeSetup>): JSX.Element {
  const next = firstUnsolved();
  const latest = game.latestSetup();
  const here = latest?.mode === "campaign" ? latest.levelId : next;
  const [world, setWorld] = useState(worldOf(here));
  const ids = levelsIn(world);
  const focused = ids.includes(next) && progress.value[here] ? next : here;
  const [dialog, setDialog] = useState<"wardrobe" | "story">();
  const showWorld = (index: number): void => {
    // The Story that is open must not turn into that of a world that is not finished.
    setDialog(undefined);
    setWorld(index);
  };
  const trail = trailOf(world);
  const side = ids.filter((id) => !trail.includes(id));
  const stops = useMemo(
    () => stopsOnMap(trail.length, side.length, isTallWindow.value),
    [world, isTallWindow.value],
  );
  const paint = useMemo(() => mapPainter(world, stops), [stops]);

  const stop = (id: string, [x, y]: Point, kind: string): JSX.Element => (
    <button
      key={id}
      type="button"
      class={`stop ${kind} ${progress.value[id] ? "solved" : ""}`}
      style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
      data-first={id === focused || undefined}
      onClick={() => void game.start(campaignSetup(id))}
    >
      <strong>
        {id === next && <Picture paint={paintWalker} />}
        {stopNumberOf(id)}
      </strong>
      <span class="name">{shippedName(campaignLevel(id).name ?? id)}</span>
      <Stars count={progress.value[id]?.stars ?? 0} />
    </button>
  );

  return (
    <Page
      title={i18n.t("World map")}
      back="/maze"
      theme="maze"
      class={`world-${world}`}
      tools={
        <>
          {isFinished(world, progress.value) && (
            <Button
              icon="play"
              primary={!journey.value.watched.includes(world)}
              onClick={() => setDialog("story")}
            >
              {i18n.t("Story")}
            </Button>
          )}
          <Button icon="star" onClick={() => setDialog("wardrobe")}>
            {i18n.t("Wardrobe")}
          </Button>
        </>
      }
    >
      <nav class="worlds" aria-label={i18n.t("Worlds")}>
        {worldOrder.map((index) => (
          <Button key={index} aria-pressed={index === world} onClick={() => showWorld(index)}>
            {worldNames()[index]}
            <small>
              <Icon name="star" />{" "}
              {i18n.t("{stars} of {most}", {
                stars: starsIn(levelsIn(index)),
                most: levelsIn(index).length * 3,
              })}
            </small>
          </Button>
        ))}
      </nav>
      <div class="map">
        <Picture paint={paint} />
        {trail.map((id, index) => stop(id, at(stops.trail, index), isFinale(id) ? "finale" : ""))}
        <h2 class="side-sign" style={{ top: `${at(stops.side, 0)[1] * 100}%` }}>
          {i18n.t("Side path: extra levels")}
        </h2>
        {side.map((id, index) => stop(id, at(stops.side, index), "side"))}
        {dialog === "story" && <Story world={world} onEnd={() => setDialog(undefined)} />}
      </div>
      {dialog === "wardrobe" && <Wardrobe onClose={() => setDialog(undefined)} />}
    </Page>
  );
}
