import { i18n } from "@lingui/core";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { freshSeed, writeGameId } from "../../../engine/ids/game-id";
import { listenForActions } from "../../../input/actions";
import { PanelEnding } from "../../../ui/game/card";
import { type Game, type ListedAttempt, type ScreenProps, unfinishedIn } from "../../../ui/game/contract";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Choice } from "../../../ui/widgets/choice";
import { CopyButton } from "../../../ui/widgets/copy-button";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { controls } from "../controls";
import type { CodeSetup } from "../rules/game";
import { modeRules } from "../rules/modes";
import { sealCode } from "../rules/set-code";
import { vaultPicture } from "../view/cover";
import { sounds } from "../view/sounds";
import { Keypad } from "./keypad";

/** The code that has been set, and that nobody has tried yet. */
function waitingCode(game: Game): ListedAttempt | undefined {
  return unfinishedIn(game).find(({ identity, hasBegun }) => identity.isHandmade && !hasBegun);
}

/** One person chooses a code. Once it is set, it is a game under way, and nothing on the screen shows it. */
export function SetScreen({ game }: ScreenProps<CodeSetup>): JSX.Element {
  const [mode, typed] = [useSignal<"set-classic" | "set-pegs">("set-classic"), useSignal("")];
  const lock = modeRules[mode.value].lock;
  const seal = (): void => {
    const seed = sealCode(typed.value, freshSeed());
    void game.keepForLater({ rulesVersion: 1, mode: mode.value, seed }, { kind: "shared" });
  };
  const press = (action: string): void => {
    const { places, symbols } = modeRules[mode.value].lock;
    if (action === "pause") return go("/code");
    if (waitingCode(game)) return;
    if (action === "enter" && typed.value.length === places) seal();
    else if (action === "erase") typed.value = typed.value.slice(0, -1);
    else if (symbols.includes(action) && typed.value.length < places) typed.value += action;
    else return void sounds.refuse();
    sounds.key(typed.value.length);
  };
  useLayoutEffect(() => listenForActions(controls, { press }), []);

  const sealed = waitingCode(game);
  const id = sealed ? writeGameId({ game: game.id, ...sealed.identity.id }) : "";
  const setAnother = ({ id: attemptId }: ListedAttempt): void => {
    typed.value = "";
    void game.giveUp(attemptId);
  };
  const shown = (sealed ? "" : typed.value).padEnd(lock.places, "*");
  const paint = useMemo(() => vaultPicture(shown, Boolean(lock.hasGems)), [shown, lock]);
  return (
    <Page title={i18n.t("Set a code")} back="/code" theme="code" class="set-code" takesKeys>
      <div class="sheet set-display">
        <Picture paint={paint} />
        <p aria-live="polite">
          {sealed
            ? i18n.t("The code is set. Pass the device, or send its ID.")
            : i18n.t("Type a code while nobody is looking.")}
          <span class="unseen">{shown}</span>
        </p>
      </div>
      {sealed ? (
        <PanelEnding title={i18n.t("Locked")}>
          <Button primary icon="play" data-first onClick={() => void game.resume(sealed.id)}>
            {i18n.t("Crack it here")}
          </Button>
          <p class="game-id">{id}</p>
          <CopyButton label={i18n.t("Copy game ID")} text={() => id} />
          <Button icon="restart" onClick={() => setAnother(sealed)}>
            {i18n.t("Set another")}
          </Button>
        </PanelEnding>
      ) : (
        <div class="desk">
          <Choice
            label={i18n.t("Lock")}
            options={[
              ["set-classic", i18n.t("Classic")],
              ["set-pegs", i18n.t("Pegs")],
            ]}
            value={mode.value}
            onChange={(chosen) => ([mode.value, typed.value] = [chosen, ""])}
          />
          <Keypad lock={lock} press={press} />
        </div>
      )}
    </Page>
  );
}
