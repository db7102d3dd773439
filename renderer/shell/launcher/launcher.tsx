import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import iconUrl from "../../../assets/icon.svg";
import { currentPlayer } from "../../engine/players/players";
import { stampOn } from "../../engine/results/calendar";
import { daily } from "../../engine/results/daily";
import { streakOf } from "../../engine/results/daily-history";
import { host } from "../../host/host";
import { go } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { Dialog } from "../../ui/widgets/dialog";
import type { IconName } from "../../ui/widgets/icon";
import { MuteButton } from "../../ui/widgets/mute-button";
import { useFirstFocus } from "../../ui/widgets/page";
import { PlayerFace } from "../../ui/widgets/player-face";
import { chooseDay, describeDaily, playDaily, useDailies } from "../daily/dailies";
import { StampMark } from "../daily/stamp-mark";
import { useToday } from "../daily/today";
import { PlayerList } from "../settings/player-list";
import { GameCards } from "./game-cards";
import { Suggestion } from "./suggestion";

function Today(): JSX.Element {
  const [today, dailies] = [useToday(), useDailies()];
  const streak = streakOf(daily.value, today);
  return (
    <div class="sheet today">
      <Button icon="calendar" onClick={() => go("/daily")}>
        {streak > 0 ? i18n.t("Daily · {streak}", { streak }) : i18n.t("Daily")}
      </Button>
      {dailies.map((own) => {
        const label = i18n.t("Today's {game}: {result}", {
          game: own.label(),
          result: describeDaily(own, today) ?? i18n.t("not played"),
        });
        return (
          <button
            key={own.key}
            type="button"
            class="stamp-button"
            aria-label={label}
            title={label}
            onClick={() => void playDaily(own, today)}
          >
            <StampMark own={own} stamp={stampOn(daily.value, today, own.key)} />
          </button>
        );
      })}
    </div>
  );
}

export function Launcher(): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  // A past day is chosen for one visit to the dailies.
  useLayoutEffect(() => chooseDay(undefined), []);
  const link = (icon: IconName, label: string, path: string): JSX.Element => (
    <Button class="link" icon={icon} aria-label={label} onClick={() => go(path)}>
      {label}
    </Button>
  );
  return (
    <main ref={useFirstFocus()} class="launcher">
      <header class="bar">
        <h1 class="logo">
          <img src={iconUrl} alt="" />
          {i18n.t("Tiltcade")}
        </h1>
        <nav aria-label={i18n.t("Arcade")}>
          {link("trophy", i18n.t("Trophies"), "/trophies")}
          {link("people", i18n.t("Household"), "/household")}
          {link("chart", i18n.t("Records"), "/records")}
          <button type="button" class="button who" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <PlayerFace player={currentPlayer()} />
            <span>
              <bdi>{currentPlayer().name}</bdi>
            </span>
          </button>
          <MuteButton />
          <IconButton
            icon="expand"
            label={i18n.t("Full screen")}
            onClick={() => void host.request("toggleFullScreen", undefined)}
          />
          <IconButton icon="sliders" label={i18n.t("Settings")} onClick={() => go("/settings")} />
        </nav>
      </header>
      <GameCards hasFocus />
      <footer>
        <Today />
        <Suggestion />
      </footer>
      {isChoosing && (
        <Dialog title={i18n.t("Who is playing?")} onClose={() => setChoosing(false)}>
          <PlayerList onChosen={() => setChoosing(false)} />
        </Dialog>
      )}
    </main>
  );
}
