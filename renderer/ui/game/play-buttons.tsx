import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../widgets/button";
import { type Game, unfinishedIn } from "./contract";
import { UnderWayDialog } from "./under-way-dialog";

/** Play, with Continue before it where a game is under way. */
export function PlayButtons({ game, onPlay }: { game: Game; onPlay: () => void }): JSX.Element {
  const [isListing, setListing] = useState(false);
  const [latest, ...others] = unfinishedIn(game);
  return (
    <>
      <div class="go">
        {latest && (
          <Button
            primary
            icon="play"
            data-first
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
        {others.length > 0 && (
          <Button class="more" icon="list" aria-haspopup="dialog" onClick={() => setListing(true)}>
            {i18n.t("{count, plural, other {# under way}}", { count: others.length + 1 })}
          </Button>
        )}
        <Button
          primary={!latest}
          icon={latest ? "plus" : "play"}
          data-first={!latest || undefined}
          onClick={onPlay}
        >
          {i18n.t("Play")}
        </Button>
      </div>
      {isListing && <UnderWayDialog game={game} onClose={() => setListing(false)} />}
    </>
  );
}
