import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allPlayers, currentPlayer } from "../../engine/players/players";
import { announcements } from "../../engine/results/announcements";
import { PlayerFace } from "../widgets/player-face";
import { flourish } from "../widgets/sounds";
import { TrophyMedal } from "../widgets/trophy-medal";

/** So that the game's own ending comes first. */
const delayMs = 1500;
const eachMs = 3200;

/** Trophies and overtakings, one after another, in the title's place. It never covers the game. */
export function Announcements({ isShown }: { isShown: boolean }): JSX.Element {
  const [index, setIndex] = useState(-1);
  const all = isShown ? announcements.value : [];
  useEffect(() => () => void (announcements.value = []), []);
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

  const announcement = all[index];
  const owner = allPlayers().find(({ id }) => id === announcement?.owner);
  return (
    <div class="announcements" aria-live="polite">
      {announcement && owner && (
        <p key={index}>
          {owner.id !== currentPlayer().id && <PlayerFace player={owner} isNamed />}
          {"trophy" in announcement ? (
            <TrophyMedal trophy={announcement.trophy} isEarned />
          ) : (
            <PlayerFace player={announcement.overtaken} />
          )}
          <span>
            {"trophy" in announcement
              ? i18n.t("Trophy: {title}", { title: announcement.trophy.title() })
              : i18n.t("Ahead of {name}!", { name: announcement.overtaken.name })}
          </span>
        </p>
      )}
    </div>
  );
}
