import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import iconUrl from "../../../assets/icon.svg";
import { allPlayers, currentPlayer } from "../../engine/players/players";
import { daily } from "../../engine/results/daily";
import { streakOf } from "../../engine/results/daily-history";
import { go } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { Dialog } from "../../ui/widgets/dialog";
import { MuteButton } from "../../ui/widgets/mute-button";
import { useFirstFocus } from "../../ui/widgets/page";
import { PlayerFace } from "../../ui/widgets/player-face";
import { chooseDay } from "../daily/dailies";
import { useToday } from "../daily/today";
import { PlayerList } from "../settings/player-list";
import { GameCards } from "./game-cards";
import { NewsLine } from "./news-line";

export function Launcher(): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  // A past day is chosen for one visit to the dailies.
  useLayoutEffect(() => chooseDay(undefined), []);
  const streak = streakOf(daily.value, useToday());
  return (
    <main ref={useFirstFocus()} class="launcher">
      <header class="bar">
        <h1 class="logo">
          <img src={iconUrl} alt="" />
          {i18n.t("Tiltcade")}
        </h1>
        <nav aria-label={i18n.t("Arcade")}>
          <Button icon="calendar" onClick={() => go("/daily")}>
            {streak > 0 ? i18n.t("Daily · {streak}", { streak }) : i18n.t("Daily")}
          </Button>
          <Button icon="trophy" onClick={() => go(allPlayers().length > 1 ? "/household" : "/records")}>
            {i18n.t("Family")}
          </Button>
          <button type="button" class="button who" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <PlayerFace player={currentPlayer()} />
            <span>
              <bdi>{currentPlayer().name}</bdi>
            </span>
          </button>
        </nav>
        <MuteButton />
        <IconButton icon="sliders" label={i18n.t("Settings")} onClick={() => go("/settings")} />
      </header>
      <GameCards />
      <NewsLine />
      {isChoosing && (
        <Dialog title={i18n.t("Who is playing?")} onClose={() => setChoosing(false)}>
          <PlayerList onChosen={() => setChoosing(false)} />
        </Dialog>
      )}
    </main>
  );
}
