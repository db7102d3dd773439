import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import iconUrl from "../../assets/icon.svg";
import { currentPlayer } from "../engine/players";
import { daily } from "../engine/results/daily";
import { streakOf } from "../engine/results/daily-history";
import { host } from "../host/host";
import { go } from "../ui/router";
import { Button, IconButton } from "../ui/widgets/button";
import { Dialog } from "../ui/widgets/dialog";
import { useFirstFocus } from "../ui/widgets/page";
import { GameCards } from "./game-cards";
import { PlayerList } from "./settings/player-settings";
import { useToday } from "./today";

export function Launcher(): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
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
          <Button icon="chart" onClick={() => go("/records")}>
            {i18n.t("Records")}
          </Button>
          <Button icon="person" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <bdi>{currentPlayer().name}</bdi>
          </Button>
          <IconButton
            icon="expand"
            label={i18n.t("Full screen")}
            onClick={() => void host.request("toggleFullScreen", undefined)}
          />
          <IconButton icon="sliders" label={i18n.t("Settings")} onClick={() => go("/settings")} />
        </nav>
      </header>
      <GameCards hasFocus />
      {isChoosing && (
        <Dialog title={i18n.t("Who is playing?")} onClose={() => setChoosing(false)}>
          <PlayerList onChosen={() => setChoosing(false)} />
        </Dialog>
      )}
    </main>
  );
}
