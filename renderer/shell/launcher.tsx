import type { JSX } from "preact";
import { useState } from "preact/hooks";
import iconUrl from "../../assets/icon.svg";
import { daily } from "../engine/results/daily";
import { localDate, streakOf } from "../engine/results/daily-history";
import { currentPlayer } from "../engine/players";
import { host } from "../host/host";
import { go } from "../ui/router";
import { PlayerList } from "./settings/player-settings";
import { Shelf } from "./game-cards";
import { Button, IconButton } from "../ui/widgets/button";
import { Dialog } from "../ui/widgets/dialog";

export function Launcher(): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const streak = streakOf(daily.value, localDate(new Date()));
  return (
    <main class="launcher">
      <header class="bar">
        <h1 class="logo">
          <img src={iconUrl} alt="" />
          Tiltcade
        </h1>
        <nav aria-label="Arcade">
          <Button icon="calendar" onClick={() => go("/daily")}>
            Daily{streak > 0 && ` · ${streak}`}
          </Button>
          <Button icon="chart" onClick={() => go("/records")}>
            Records
          </Button>
          <Button icon="person" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <bdi>{currentPlayer().name}</bdi>
          </Button>
          <IconButton
            icon="expand"
            label="Full screen"
            onClick={() => void host.request("toggleFullScreen", undefined)}
          />
          <IconButton icon="sliders" label="Settings" onClick={() => go("/settings")} />
        </nav>
      </header>
      <Shelf hasFocus />
      {isChoosing && (
        <Dialog title="Who is playing?" onClose={() => setChoosing(false)}>
          <PlayerList onChosen={() => setChoosing(false)} />
        </Dialog>
      )}
    </main>
  );
}
