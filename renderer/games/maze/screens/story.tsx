import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Painter, placed } from "../../../engine/drawing/paint";
import { at } from "../../../engine/rules/lists";
import { paintDressed } from "../../../levels/art/hedgehog";
import { journey } from "../../../levels/art/journey";
import { Card } from "../../../ui/game/card";
import { Button } from "../../../ui/widgets/button";
import { Dialog } from "../../../ui/widgets/dialog";
import { Film } from "../../../ui/widgets/film";
import { Picture } from "../../../ui/widgets/picture";
import { progress } from "../saves";
import { sounds } from "../view/sounds";
import { storyReel } from "../view/story";
import { isFinished, worldNames, worldOrder } from "../worlds";

function giftNames(): string[] {
  return [
    i18n.t("Daisy crown"),
    i18n.t("Rain hat"),
    i18n.t("Miner's helmet"),
    i18n.t("Propeller cap"),
    i18n.t("Rabbit ears"),
    i18n.t("Straw hat"),
    i18n.t("Acorn cap"),
    i18n.t("Bow"),
    i18n.t("Bobble hat"),
  ];
}

/** An earlier release could play the scene of an unfinished world, which must not use it up. */
export function hasWatched(world: number): boolean {
  return journey.value.watched.includes(world) && isFinished(world, progress.value);
}

/** The scene that ends a trail. The first time, the hedgehog keeps the gift on. */
export function Story({ world, onEnd }: { world: number; onEnd: () => void }): JSX.Element {
  const reel = useMemo(() => storyReel(world), [world]);
  const [hasEnded, setEnded] = useState(false);
  useEffect(() => {
    const { watched } = journey.value;
    if (!watched.includes(world)) journey.patch({ watched: [...watched, world], wears: world });
    return sounds.lullaby();
  }, [world]);
  const isLast = world === worldNames().length - 1;
  return (
    <Card title={isLast ? i18n.t("Home for the winter") : at(worldNames(), world)} class="story">
      <Film reel={reel} onEnd={() => setEnded(true)} />
      <p class="gift">
        {i18n.t("The hedgehog is given something to wear: {gift}.", { gift: at(giftNames(), world) })}
      </p>
      <Button primary={hasEnded} icon="next" data-first data-back onClick={onEnd}>
        {hasEnded ? i18n.t("Go on") : i18n.t("Skip")}
      </Button>
    </Card>
  );
}

const wearers = [null, ...worldOrder].map(
  (gift): Painter =>
    (pen, width, height) =>
      placed(pen, width / 2, height * 0.56, Math.min(width, height) / 118, () =>
        paintDressed(pen, "standing", false, gift),
      ),
);

export function Wardrobe({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={i18n.t("Wardrobe")} onClose={onClose}>
      <div class="wardrobe">
        {[null, ...worldOrder].map((gift, index) => {
          const isEarned = gift === null || isFinished(gift, progress.value);
          return (
            <button
              key={index}
              type="button"
              class="button"
              disabled={!isEarned}
              aria-pressed={journey.value.wears === gift}
              data-first={journey.value.wears === gift || undefined}
              onClick={() => journey.patch({ wears: gift })}
            >
              <Picture paint={wearers[index]} />
              {gift === null ? i18n.t("Nothing") : isEarned ? giftNames()[gift] : worldNames()[gift]}
            </button>
          );
        })}
      </div>
      <p class="muted">{i18n.t("The end of each world's trail brings something to wear.")}</p>
    </Dialog>
  );
}
