import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { at } from "../../../engine/rules/lists";
import { type GameOf, type ScreenProps, unfinishedAt } from "../../../ui/game/contract";
import { Button } from "../../../ui/widgets/button";
import { Icon } from "../../../ui/widgets/icon";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { describeRival, describeStabilisers, rivalName } from "../narration";
import { type CyclesSetup, type Rival, rivals } from "../rules/setup";
import { career } from "../saves";
import { plainLook, prizeOf } from "../view/looks";
import { lookPicture, portraits } from "../view/portraits";

const prizePictures = rivals.map((_rival, index) =>
  lookPicture({ ...plainLook, [prizeOf(index + 1)]: index + 1 }),
);

export function challenge(game: GameOf<CyclesSetup>, rival: Rival): void {
  void game.startFresh(`career-${rival}${career.value.stabilised ? "-s0" : ""}`);
}

export function WearButton({ place, hasWords }: { place: number; hasWords?: boolean }): JSX.Element {
  const prize = prizeOf(place);
  const isWorn = career.value[prize] === place;
  const rival = rivalName(at(rivals, place - 1));
  const label = i18n.t("{prize, select, hull {Ride {rival}'s cycle} other {Wear {rival}'s trail}}", {
    prize,
    rival,
  });
  return (
    <button
      type="button"
      class="button wear"
      aria-label={label}
      aria-pressed={isWorn}
      onClick={() => career.patch({ [prize]: isWorn ? 0 : place })}
    >
      <Picture paint={prizePictures[place - 1]} />
      {hasWords && label}
      <Icon name={isWorn ? "check" : "plus"} />
    </button>
  );
}

export function CareerScreen({ game }: ScreenProps<CyclesSetup>): JSX.Element {
  const { beaten, stabilised } = career.value;
  const underWay = unfinishedAt(game, "career");
  return (
    <Page
      title={i18n.t("Career")}
      back="/cycles"
      theme="cycles"
      tools={
        <>
          {underWay && (
            <Button primary icon="play" data-first onClick={() => void game.resume(underWay.id)}>
              {i18n.t("Continue")}
            </Button>
          )}
          <Button aria-pressed={stabilised} onClick={() => career.patch({ stabilised: !stabilised })}>
            {i18n.t("Stabilisers")}
          </Button>
        </>
      }
    >
      {stabilised && <p class="muted">{describeStabilisers()}</p>}
      <ol class="rivals">
        {rivals.map((rival, index) => (
          <li key={rival} class={`sheet ${index === beaten ? "next" : index > beaten ? "locked" : ""}`}>
            <Picture paint={portraits[index]} />
            <div>
              <h2>
                {index + 1} {rivalName(rival)} {index < beaten && <Icon name="check" />}
              </h2>
              <p class="muted">{describeRival(rival)}</p>
            </div>
            {index === beaten && (
              <Button primary icon="play" data-first onClick={() => challenge(game, rival)}>
                {i18n.t("Play")}
              </Button>
            )}
            {index < beaten && (
              <div class="pairs rival-buttons">
                <Button
                  data-first={(beaten >= rivals.length && index === 0) || undefined}
                  onClick={() => challenge(game, rival)}
                >
                  {i18n.t("Rematch")}
                </Button>
                <WearButton place={index + 1} />
              </div>
            )}
            {index > beaten && (
              <div class="prize">
                <Picture paint={prizePictures[index]} />
                <span class="unseen">{i18n.t("Not open yet")}</span>
              </div>
            )}
          </li>
        ))}
      </ol>
    </Page>
  );
}
