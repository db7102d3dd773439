import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isDailyOrPractice } from "../../../engine/attempts/purpose";
import { at, range } from "../../../engine/rules/lists";
import { NewBest, PanelEnding } from "../../../ui/game/card";
import { pathOf, type ScreenProps } from "../../../ui/game/contract";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { CopyButton } from "../../../ui/widgets/copy-button";
import { Picture } from "../../../ui/widgets/picture";
import type { CodeDirector } from "../director";
import { modeLooks } from "../modes";
import { describeLock, lootNames, resultGrid } from "../narration";
import { type CodeSetup, lootOf, vaultsOpened } from "../rules/game";
import { isNewLock, lootIn, vaultAt } from "../rules/heist";
import { modeRules } from "../rules/modes";
import { lootPictures } from "../view/loot";
import { lockPicture } from "../view/pictures";

export function LootShelf({ kinds, found = kinds }: { kinds: number[]; found?: number[] }): JSX.Element {
  return (
    <ul class="loot-shelf" aria-label={i18n.t("Loot")}>
      {kinds.map((kind, index) => {
        const name = found.includes(kind) ? lootNames()[kind] : i18n.t("Not found yet");
        return (
          <li key={index} class={found.includes(kind) ? "" : "missing"} title={name}>
            <Picture paint={lootPictures[kind]} />
            <span class="unseen">{name}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** Between two vaults: what this one held, and the next lock in one picture. */
export function NextVault({ director }: { director: CodeDirector }): JSX.Element {
  const { state } = director.attempt;
  const { lock } = vaultAt(state.vault + 1);
  const paint = useMemo(() => lockPicture(lock), [lock]);
  return (
    <PanelEnding title={at(lootNames(), lootOf(state))}>
      <strong class="secret">{i18n.number(vaultAt(state.vault).pay, { signDisplay: "always" })}</strong>
      <p class="muted">
        {i18n.t("{count, plural, one {# guess} other {# guesses}} in the purse", {
          count: state.guessesLeft,
        })}
      </p>
      <h3>{isNewLock(state.vault + 1) ? i18n.t("A new lock") : i18n.t("The same lock")}</h3>
      <div class="lock-picture">
        <Picture paint={paint} />
      </div>
      <p>{describeLock(lock)}</p>
      <Button primary data-first onClick={() => director.moveOn()}>
        {i18n.t("Next vault")}
      </Button>
    </PanelEnding>
  );
}

export function Ending({ game, director }: ScreenProps<CodeSetup> & { director: CodeDirector }): JSX.Element {
  const { setup, state, hinted, isNewBest, purpose } = director.attempt;
  const { listing } = modeLooks[setup.mode];
  const { hasManyVaults, hasChosenCode } = modeRules[setup.mode];
  const isDaily = isDailyOrPractice(purpose);
  const remark = hasManyVaults
    ? i18n.t("The purse is empty.")
    : state.outcome === "won" && hinted && i18n.t("Won with a hint.");
  const title = hasManyVaults
    ? listing.describe(vaultsOpened(state))
    : state.outcome === "won"
      ? i18n.t("Vault open")
      : i18n.t("Locked out");
  return (
    <PanelEnding title={title} arrival={director.isTypingAfterEnd.value ? "held" : "by-itself"}>
      {hasManyVaults ? (
        <LootShelf kinds={range(vaultsOpened(state)).map((vault) => lootIn(setup.seed, vault))} />
      ) : (
        <strong class={`secret ${state.outcome}`}>{state.secret}</strong>
      )}
      {state.outcome === "won" && <p class="tries">{listing.describe(state.rows.length)}</p>}
      {isNewBest && <NewBest />}
      {remark && <p class="muted">{remark}</p>}
      {isDaily ? (
        <Button primary icon="back" data-first onClick={() => go("/daily")}>
          {i18n.t("Back to Daily")}
        </Button>
      ) : (
        <Button
          primary
          data-first
          onClick={() => (hasChosenCode ? go("/code/set") : void game.startFresh(setup.mode))}
        >
          {hasChosenCode ? i18n.t("Set a code") : i18n.t("New game")}
        </Button>
      )}
      <CopyButton
        label={i18n.t("Copy result")}
        text={() =>
          resultGrid(
            state,
            i18n.t("Tiltcade {game}, {mode}", { game: game.title(), mode: listing.label() }),
            hinted,
          )
        }
      />
      {!isDaily && (
        <Button icon="home" onClick={() => go(pathOf(game))}>
          {i18n.t("Menu")}
        </Button>
      )}
    </PanelEnding>
  );
}
