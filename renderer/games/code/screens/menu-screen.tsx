import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { range } from "../../../engine/rules/lists";
import type { ScreenProps } from "../../../ui/game/contract";
import { ModePicker } from "../../../ui/game/mode-picker";
import { StartScreen } from "../../../ui/game/start-screen";
import { go } from "../../../ui/router";
import { Choice } from "../../../ui/widgets/choice";
import type { CodeMode, CodeSetup } from "../rules/game";
import { lootCount } from "../rules/heist";
import { cardIds, collection, options } from "../saves";
import { modePictures } from "../view/pictures";
import { LootShelf } from "./endings";
import { helpFor } from "./help";

export function MenuScreen({ game }: ScreenProps<CodeSetup>): JSX.Element {
  const { mode: chosen, riddle } = options.value;
  const modeFor = (card: typeof chosen): CodeMode =>
    card === "riddle" ? `riddle-${riddle}` : card === "set" ? "set-classic" : card;
  const play = (): void => (chosen === "set" ? go("/code/set") : void game.startFresh(modeFor(chosen)));
  const labels: Record<string, string | undefined> = { riddle: i18n.t("Riddle"), set: i18n.t("Set a code") };
  return (
    <StartScreen game={game} help={helpFor(modeFor(chosen))} onPlay={play}>
      <ModePicker
        game={game}
        cards={cardIds.map((id) => ({ id, mode: modeFor(id), label: labels[id], paint: modePictures[id] }))}
        value={chosen}
        onChange={(mode) => options.patch({ mode })}
      >
        {chosen === "heist" && <LootShelf kinds={range(lootCount)} found={collection.value} />}
        {chosen === "riddle" && (
          <Choice
            label={i18n.t("Difficulty")}
            options={[
              ["easy", i18n.t("Easy")],
              ["medium", i18n.t("Medium")],
              ["hard", i18n.t("Hard")],
            ]}
            value={riddle}
            onChange={(level) => options.patch({ riddle: level })}
          />
        )}
      </ModePicker>
    </StartScreen>
  );
}
