import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../widgets/button";
import { type Game, unfinishedIn } from "./contract";
import { UnderWayDialog } from "./under-way-dialog";

export interface PlayButtonsProps {
  game: Game;
  onPlay: () => void;
  /** Where the screen has cards to choose from: whether a mode belongs to the chosen one. */
  isChosen?: (mode: string) => boolean;
}

/** Play, with Continue before it where a game is under way. Continue leads only if its game is of the chosen card. */
export function PlayButtons({ game, onPlay, isChosen = () => true }: PlayButtonsProps): JSX.Element {
  const [isListing, setListing] = useState(false);
  const unfinished = unfinishedIn(game);
  const chosen = unfinished.find(({ identity }) => isChosen(identity.mode));
  const latest = chosen ?? unfinished[0];
  return (
    <>
      <div class="go">
        {latest && (
          <Button
            primary={Boolean(chosen)}
            icon="play"
            data-first={Boolean(chosen) || undefined}
            aria-label={i18n.t("Continue")}
            aria-description={latest.name}
            onClick={() => void game.resume(latest.id)}
          >
            {i18n.t("Continue")}{" "}
            <small>
              <bdi>{latest.name}</bdi>
            </small>
          </Button>
        )}
        {unfinished.length > 1 && (
          <Button class="more" icon="list" aria-haspopup="dialog" onClick={() => setListing(true)}>
            {i18n.t("{count, plural, other {# under way}}", { count: unfinished.length })}
          </Button>
        )}
        <Button
          primary={!chosen}
          icon={latest ? "plus" : "play"}
          data-first={!chosen || undefined}
          onClick={onPlay}
        >
          {i18n.t("Play")}
        </Button>
      </div>
      {isListing && <UnderWayDialog game={game} onClose={() => setListing(false)} />}
    </>
  );
}
