import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isTallWindow } from "../../../ui/appearance";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Icon } from "../../../ui/widgets/icon";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { beginCampaign, firstUnsolved } from "../begin";
import { campaignLevel, levelsIn } from "../campaign";
import { progress, starsIn } from "../saves";
import { paintWalker } from "../view/hedgehog";
import { mapPainter, stopsOnMap } from "../view/map";
import { worldNames, worldOf } from "../worlds";
import { Stars } from "./stars";

/** Every level is open, so that being stuck on one never blocks another. */
export function MapScreen(): JSX.Element {
  const next = firstUnsolved();
  const [world, setWorld] = useState(worldOf(next));
  const ids = levelsIn(world);
  const stops = useMemo(() => stopsOnMap(ids.length, isTallWindow.value), [world, isTallWindow.value]);
  const paint = useMemo(() => mapPainter(world, stops), [stops]);
  const play = (id: string): void => {
    beginCampaign(id);
    go("/maze/play");
  };

  return (
    <Page title="World map" back="/maze" theme="maze" class={`world-${world}`}>
      <nav class="worlds" aria-label="Worlds">
        {worldNames.map((name, index) => (
          <Button key={name} aria-pressed={index === world} onClick={() => setWorld(index)}>
            {name}
            <small>
              <Icon name="star" /> {starsIn(levelsIn(index))} of {levelsIn(index).length * 3}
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
            data-first={id === next || undefined}
            onClick={() => play(id)}
          >
            <strong>
              {id === next && <Picture paint={paintWalker} />}
              {index + 1}
            </strong>
            <span class="name">{campaignLevel(id).name}</span>
            <Stars count={progress.value[id]?.stars ?? 0} />
          </button>
        ))}
      </div>
    </Page>
  );
}
