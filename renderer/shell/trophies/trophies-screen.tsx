import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { currentPlayer } from "../../engine/players/players";
import { trophyCase } from "../../engine/results/trophies";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { pathOf } from "../../ui/game/contract";
import { go } from "../../ui/router";
import { IconButton } from "../../ui/widgets/button";
import { faceColours } from "../../ui/widgets/face-art";
import { PlayerFace } from "../../ui/widgets/player-face";
import { TrophyMedal } from "../../ui/widgets/trophy-medal";
import { FamilyPage } from "../family-page";
import { cabinetOf } from "./cabinet";

export function TrophiesScreen(): JSX.Element {
  const shelves = cabinetOf(useContext(ArcadeGames));
  const [unseen] = useState(trophyCase.value.unseen);
  useEffect(() => {
    if (unseen.length > 0) trophyCase.patch({ unseen: [] });
  }, []);
  const all = shelves.flatMap(({ entries }) => entries);
  return (
    <FamilyPage
      tools={
        <p class="tally">
          <PlayerFace player={currentPlayer()} isNamed />{" "}
          {i18n.t("{count} of {most}", {
            count: all.filter(({ isEarned }) => isEarned).length,
            most: all.length,
          })}
        </p>
      }
    >
      {all.some(({ isEarned }) => isEarned) && (
        <div class="sheet showcase">
          {all.map(
            ({ trophy, isEarned }) => isEarned && <TrophyMedal key={trophy.id} trophy={trophy} isEarned />,
          )}
        </div>
      )}
      {shelves.map(({ game, entries }, shelf) => (
        <section
          key={shelf}
          class="trophy-shelf"
          style={{ "--ribbon": faceColours[[3, 7, 2, 6, 5, 4][shelf] ?? 0] }}
        >
          <div class="bar">
            <h2>{game?.title() ?? i18n.t("Daily")}</h2>
            <IconButton
              icon="play"
              label={i18n.t("Go to {place}", { place: game?.title() ?? i18n.t("Daily") })}
              onClick={() => go(game ? pathOf(game) : "/daily")}
            />
          </div>
          <ul>
            {entries.map(({ trophy, progress, goal, isEarned }) => (
              <li key={trophy.id} class={`sheet ${unseen.includes(trophy.id) ? "new" : ""}`}>
                <TrophyMedal trophy={trophy} isEarned={isEarned} share={progress / goal} />
                <div>
                  <h3>{trophy.title()}</h3>
                  <p class="muted">{trophy.about()}</p>
                  <b class={isEarned ? "earned" : "muted"}>
                    {isEarned
                      ? i18n.t("Earned")
                      : progress === 0
                        ? i18n.t("Not yet")
                        : goal === 100
                          ? i18n.number(progress / 100, { style: "percent" })
                          : i18n.t("{count} of {most}", { count: progress, most: goal })}
                  </b>
                </div>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </FamilyPage>
  );
}
