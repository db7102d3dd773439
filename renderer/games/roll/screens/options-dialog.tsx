import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { settings } from "../../../engine/players/settings";
import type { Game } from "../../../ui/game/contract";
import { HowToPlay } from "../../../ui/game/how-to-play";
import { Button } from "../../../ui/widgets/button";
import { Choice } from "../../../ui/widgets/choice";
import { Dialog } from "../../../ui/widgets/dialog";
import { options } from "../saves";
import { help } from "./help";

export function OptionsDialog({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const [isHelping, setHelping] = useState(false);
  return (
    <Dialog title={i18n.t("Options")} onClose={onClose}>
      <div class="stack">
        <Choice
          label={i18n.t("Ghost")}
          value={options.value.ghost}
          onChange={(ghost) => options.patch({ ghost })}
          options={[
            ["household", i18n.t("Next to beat")],
            ["mine", i18n.t("My best")],
            ["none", i18n.t("None")],
          ]}
        />
        <Choice
          label={i18n.t("Pull")}
          value={options.value.isGentle}
          onChange={(isGentle) => options.patch({ isGentle })}
          options={[
            [false, i18n.t("Normal")],
            [true, i18n.t("Gentle")],
          ]}
        />
        <Choice
          label={i18n.t("Game speed")}
          value={settings.value.gameSpeed}
          onChange={(gameSpeed) => settings.patch({ gameSpeed })}
          options={[
            [1, i18n.t("Normal")],
            [0.75, i18n.t("Slower")],
            [0.5, i18n.t("Half")],
          ]}
        />
        <p class="muted">{i18n.t("This is the speed in Settings, so it changes the other games too.")}</p>
        <p class="muted">
          {i18n.t("Gentle and a slower speed suit small or shaky hands. Medals count all the same.")}
        </p>
        <Button icon="help" onClick={() => setHelping(true)}>
          {i18n.t("How to play")}
        </Button>
      </div>
      {isHelping && (
        <Dialog title={i18n.t("How to play")} onClose={() => setHelping(false)}>
          <HowToPlay help={help()} controls={game.controls} />
        </Dialog>
      )}
    </Dialog>
  );
}
