import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allPlayers, currentPlayer } from "../../engine/players";
import { honours } from "../../engine/results/honours";
import { PlayerFace } from "../widgets/player-face";
import { flourish } from "../widgets/sounds";
import { TrophyMedal } from "../widgets/trophy-medal";

/** So that the game's own ending comes first. */
const delayMs = 1500;
const eachMs = 3200;

/** Trophies and overtakings, one after another, in the title's place. It never covers the game. */
export function Honours({ isShown }: { isShown: boolean }): JSX.Element {
  const [index, setIndex] = useState(-1);
  const all = isShown ? honours.value : [];
  useEffect(() => () => void (honours.value = []), []);
  useEffect(() => {
    if (index + 1 >= all.length) return undefined;
    const timer = setTimeout(
      () => {
        setIndex(index + 1);
        flourish();
      },
      index < 0 ? delayMs : eachMs,
    );
    return () => clearTimeout(timer);
  }, [index, all.length]);

  const honour = all[index];
  const owner = allPlayers().find(({ id }) => id === honour?.owner);
  return (
    <div class="honours" aria-live="polite">
      {honour && owner && (
        <p key={index}>
          {owner.id !== currentPlayer().id && <PlayerFace player={owner} isNamed />}
          {"trophy" in honour ? (
            <TrophyMedal trophy={honour.trophy} isEarned />
          ) : (
            <PlayerFace player={honour.overtaken} />
          )}
          <span>
            {"trophy" in honour
              ? i18n.t("Trophy: {title}", { title: honour.trophy.title() })
              : i18n.t("Ahead of {name}!", { name: honour.overtaken.name })}
          </span>
        </p>
      )}
    </div>
  );
}
