import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ScreenProps } from "../../../ui/game/contract";
import { Button } from "../../../ui/widgets/button";
import { Icon } from "../../../ui/widgets/icon";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { isTallWindow } from "../../../ui/window-state";
import { campaignLevel, campaignSetup, firstUnsolved, levelsIn } from "../campaign";
import { shippedName } from "../names";
import type { MazeSetup } from "../rules/setup";
import { progress, starsIn } from "../saves";
import { paintWalker } from "../view/hedgehog";
import { mapPainter, stopsOnMap } from "../view/map";
import { worldNames, worldOf } from "../worlds";
import { Stars } from "./stars";

/** Every level is open, so that being stuck on one never blocks another. */
export function MapScreen({ game }: ScreenProps<MazeSetup>): JSX.Element {
  const next = firstUnsolved();
  const latest = game.latestSetup();
  const here = latest?.mode === "campaign" ? latest.levelId : next;
  const [world, setWorld] = useState(worldOf(here));
  const ids = levelsIn(world);
  const focused = ids.includes(next) && progress.value[here] ? next : here;
  const stops = useMemo(() => stopsOnMap(ids.length, isTallWindow.value), [world, isTallWindow.value]);
  const paint = useMemo(() => mapPainter(world, stops), [stops]);

  return (
    <Page title={i18n.t("World map")} back="/maze" theme="maze" class={`world-${world}`}>
      <nav class="worlds" aria-label={i18n.t("Worlds")}>
        {worldNames().map((name, index) => (
          <Button key={name} aria-pressed={index === world} onClick={() => setWorld(index)}>
            {name}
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
        {ids.map((id, index) => (
          <button
            key={id}
            type="button"
            class={`stop ${progress.value[id] ? "solved" : ""}`}
            style={{ left: `${(stops[index]?.[0] ?? 0) * 100}%`, top: `${(stops[index]?.[1] ?? 0) * 100}%` }}
            data-first={id === focused || undefined}
            onClick={() => void game.start(campaignSetup(id))}
          >
            <strong>
              {id === next && <Picture paint={paintWalker} />}
              {index + 1}
            </strong>
            <span class="name">{shippedName(campaignLevel(id).name ?? id)}</span>
            <Stars count={progress.value[id]?.stars ?? 0} />
          </button>
        ))}
      </div>
    </Page>
  );
}
