import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at, range } from "../../../engine/rules/lists";
import type { ScreenProps } from "../../../ui/game/contract";
import { ModePicker } from "../../../ui/game/mode-picker";
import { OptionsDialog } from "../../../ui/game/options-dialog";
import { StartScreen } from "../../../ui/game/start-screen";
import { go } from "../../../ui/router";
import { Choice } from "../../../ui/widgets/choice";
import { type CardId, modeLooks } from "../modes";
import type { CodeSetup } from "../rules/game";
import { lootCount } from "../rules/heist";
import { type CodeMode, codeModes, modeRules } from "../rules/modes";
import type { RiddleLevel } from "../rules/riddle";
import { cardIds, collection, options } from "../saves";
import { cardPictures } from "../view/pictures";
import { LootShelf } from "./endings";
import { helpFor } from "./help";

const modesOnCard = (card: CardId): CodeMode[] => codeModes.filter((mode) => modeLooks[mode].card === card);

/** The mode that a card starts: its first, or of riddles the one at the chosen level. */
function modeOnCard(card: CardId, level: RiddleLevel): CodeMode {
  const modes = modesOnCard(card);
  return modes.find((mode) => modeRules[mode].riddleLevel === level) ?? at(modes, 0);
}

export function MenuScreen({ game }: ScreenProps<CodeSetup>): JSX.Element {
  const { mode: chosen, riddle } = options.value;
  const mode = modeOnCard(chosen, riddle);
  const { hasChosenCode, hasManyVaults, riddleLevel } = modeRules[mode];
  const play = (): void => (hasChosenCode ? go("/code/set") : void game.startFresh(mode));
  const [isChoosing, setChoosing] = useState(false);
  const more = riddleLevel && { label: i18n.t("Difficulty"), open: () => setChoosing(true) };
  const cards = cardIds.map((id) => {
    const shown = modeOnCard(id, riddle);
    return { id, mode: shown, label: modeLooks[shown].cardLabel?.(), paint: cardPictures[id] };
  });
  return (
    <StartScreen
      game={game}
      help={helpFor(mode)}
      onPlay={play}
      isChosen={(id) => modesOnCard(chosen).some((own) => own === id)}
    >
      <ModePicker
        game={game}
        cards={cards}
        value={chosen}
        more={more}
        onChange={(card) => options.patch({ mode: card })}
      >
        {hasManyVaults && <LootShelf kinds={range(lootCount)} found={collection.value} />}
      </ModePicker>
      {isChoosing && (
        <OptionsDialog onPlay={play} onClose={() => setChoosing(false)}>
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
        </OptionsDialog>
      )}
    </StartScreen>
  );
}
