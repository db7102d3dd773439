import type { JSX } from "preact";
import { maze } from "..";
import { capitalised } from "../../../engine/words";
import { host } from "../../../host/host";
import { StartScreen } from "../../../ui/game/start-screen";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { beginCampaign, firstUnsolved, openFile, playEndless } from "../begin";
import { campaignLevel, levelIds } from "../campaign";
import { difficulties, type Difficulty } from "../rules/generator";
import { starsIn } from "../saves";
import { help } from "./help";

async function chooseLevel(): Promise<void> {
  const file = await host.request("chooseFile", { kind: "level" });
  if (file) openFile(file);
}

export function MenuScreen(): JSX.Element {
  const next = firstUnsolved();
  return (
    <StartScreen game={maze} help={help} onPlay={() => beginCampaign(next)}>
      <p class="muted up-next">
        Up next: {campaignLevel(next).name} · {starsIn()} of {levelIds.length * 3} stars
      </p>
      <div class="pairs">
        <Button icon="map" onClick={() => go("/maze/map")}>
          World map
        </Button>
        <Button icon="folder" onClick={() => void chooseLevel()}>
          Open a level file
        </Button>
        <Button icon="pencil" onClick={() => go("/maze/editor")}>
          Level editor
        </Button>
        <Button icon="star" onClick={() => go("/maze/mine")}>
          My levels
        </Button>
      </div>
      <div class="endless" role="group" aria-label="Endless">
        <h2>Endless</h2>
        {(Object.keys(difficulties) as Difficulty[]).map((difficulty) => (
          <Button key={difficulty} onClick={() => void playEndless(difficulty)}>
            {capitalised(difficulty)}
          </Button>
        ))}
      </div>
    </StartScreen>
  );
}
