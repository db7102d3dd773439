import { i18n } from "@lingui/core";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { freshSeed, writeGameId } from "../../../engine/ids/game-id";
import { listenForActions } from "../../../input/actions";
import { PanelEnding } from "../../../ui/game/card";
import type { ScreenProps } from "../../../ui/game/contract";
import { go } from "../../../ui/router";
import { recallInTab, rememberInTab } from "../../../ui/tab-memory";
import { Button } from "../../../ui/widgets/button";
import { Choice } from "../../../ui/widgets/choice";
import { CopyButton } from "../../../ui/widgets/copy-button";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { controls } from "../controls";
import { type CodeSetup, setupFor } from "../rules/game";
import { modeRules } from "../rules/modes";
import { sealCode } from "../rules/set-code";
import { vaultPicture } from "../view/cover";
import { sounds } from "../view/sounds";
import { Keypad } from "./keypad";

const memoryKey = "set code";

function recalled(): CodeSetup | undefined {
  const [mode = "", seed = ""] = recallInTab(memoryKey)?.split(":") ?? [];
  return setupFor({ mode, seed });
}

/** One person chooses a code. Once it is set, nothing on the screen shows it. */
export function SetScreen({ game }: ScreenProps<CodeSetup>): JSX.Element {
  const [mode, typed, setup] = [
    useSignal<"set-classic" | "set-pegs">("set-classic"),
    useSignal(""),
    useSignal<CodeSetup | undefined>(recalled()),
  ];
  const lock = modeRules[mode.value].lock;
  const press = (action: string): void => {
    const { places, symbols } = modeRules[mode.value].lock;
    if (action === "pause") return go("/code");
    if (setup.value) return;
    if (action === "enter" && typed.value.length === places)
      setup.value = { rulesVersion: 1, mode: mode.value, seed: sealCode(typed.value, freshSeed()) };
    else if (action === "erase") typed.value = typed.value.slice(0, -1);
    else if (symbols.includes(action) && typed.value.length < places) typed.value += action;
    else return void sounds.refuse();
    sounds.key(typed.value.length);
  };
  useLayoutEffect(() => listenForActions(controls, { press }), []);

  const sealed = setup.value;
  useLayoutEffect(() => rememberInTab(memoryKey, sealed ? `${sealed.mode}:${sealed.seed}` : ""), [sealed]);
  // A reload keeps the code, and leaving the screen forgets it.
  useLayoutEffect(() => () => rememberInTab(memoryKey, ""), []);
  const shown = (sealed ? "" : typed.value).padEnd(lock.places, "*");
  const paint = useMemo(() => vaultPicture(shown, Boolean(lock.hasGems)), [shown, lock]);
  return (
    <Page title={i18n.t("Set a code")} back="/code" theme="code" class="set-code">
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
          <Button primary icon="play" data-first onClick={() => void game.start(sealed, { kind: "shared" })}>
            {i18n.t("Crack it here")}
          </Button>
          <p class="game-id">{writeGameId(game.idOf(sealed))}</p>
          <CopyButton label={i18n.t("Copy game ID")} text={() => writeGameId(game.idOf(sealed))} />
          <Button icon="restart" onClick={() => ([typed.value, setup.value] = ["", undefined])}>
            {i18n.t("Set another")}
          </Button>
        </PanelEnding>
      ) : (
        <div
          class="desk"
          onKeyDown={(event) =>
            event.code.endsWith("Enter") &&
            typed.value.length === lock.places &&
            (event.preventDefault(), press("enter"))
          }
        >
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
