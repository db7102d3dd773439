import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../widgets/button";
import { Page } from "../widgets/page";
import { Cover } from "../widgets/picture";
import { type Game, unfinishedIn } from "./contract";
import { GameIdDialog } from "./game-id-dialog";
import { type Help, HowToPlay } from "./how-to-play";
import { UnderWayDialog } from "./under-way-dialog";

interface StartScreenProps {
  game: Game;
  help: Help;

  onPlay: () => void;
  /** The game's modes and options. */
  children: ComponentChildren;
}

export function StartScreen({ game, help, onPlay, children }: StartScreenProps): JSX.Element {
  const [dialog, setDialog] = useState<"id" | "under-way">();
  const close = (): void => setDialog(undefined);
  const [latest, ...others] = unfinishedIn(game);
  return (
    <Page
      title={game.title()}
      back="/"
      theme={game.id}
      class="start"
      tools={
        <Button icon="hash" onClick={() => setDialog("id")}>
          {i18n.t("Game ID")}
        </Button>
      }
    >
      <div class="poster">
        <Cover game={game} />
      </div>
      <section class="sheet setup" aria-label={i18n.t("New game")}>
        <div class="go">
          {latest && (
            <Button primary icon="play" data-first onClick={() => void game.resume(latest.id)}>
              {i18n.t("Continue")}
            </Button>
          )}
          {others.length > 0 && (
            <Button class="more" icon="list" aria-haspopup="dialog" onClick={() => setDialog("under-way")}>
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
        {children}
      </section>
      <section class="sheet guide">
        <h2>{i18n.t("How to play")}</h2>
        <HowToPlay help={help} controls={game.controls} />
      </section>
      {dialog === "id" && <GameIdDialog onClose={close} />}
      {dialog === "under-way" && <UnderWayDialog game={game} onClose={close} />}
    </Page>
  );
}
