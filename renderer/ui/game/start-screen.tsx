import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../widgets/button";
import { Page } from "../widgets/page";
import { Cover } from "../widgets/picture";
import { WhoIsPlaying } from "../widgets/player-face";
import { playedEntriesOf } from "./contract";
import { GameIdDialog } from "./game-id-dialog";
import { type Help, HowToPlay } from "./how-to-play";
import { PlayButtons, type PlayButtonsProps } from "./play-buttons";

interface StartScreenProps extends PlayButtonsProps {
  help: Help;
  /** The game's modes and options. */
  children: ComponentChildren;
}

export function StartScreen({ game, help, onPlay, isChosen, children }: StartScreenProps): JSX.Element {
  const [isAskingForId, setAskingForId] = useState(false);
  // Anyone else finds How to play on the Pause card.
  const isNewcomer = playedEntriesOf(game).length === 0;
  return (
    <Page
      title={game.title()}
      back="/"
      theme={game.id}
      class="start"
      hasMute={false}
      tools={
        <>
          <WhoIsPlaying />
          <Button icon="hash" onClick={() => setAskingForId(true)}>
            {i18n.t("Game ID")}
          </Button>
        </>
      }
    >
      <div class="poster">
        <Cover game={game} />
      </div>
      <section class="setup" aria-label={i18n.t("New game")}>
        <PlayButtons game={game} onPlay={onPlay} isChosen={isChosen} />
        {children}
      </section>
      {isNewcomer && (
        <section class="guide">
          <h2>{i18n.t("How to play")}</h2>
          <HowToPlay help={help} controls={game.controls} />
        </section>
      )}
      {isAskingForId && <GameIdDialog onClose={() => setAskingForId(false)} />}
    </Page>
  );
}
