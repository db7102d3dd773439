import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { allPlayers, currentPlayer, type Member, type Player } from "../engine/players";
import { stampOn } from "../engine/results/calendar";
import { daily } from "../engine/results/daily";
import { dailyStanding } from "../engine/results/standings";
import type { SaveReader } from "../engine/saves/format";
import { ArcadeGames } from "../ui/game/arcade-games";
import {
  describeStanding,
  type Game,
  modeOf,
  pathOf,
  type RecordEntry,
  withParts,
} from "../ui/game/contract";
import { go } from "../ui/router";
import { Button, IconButton } from "../ui/widgets/button";
import { Page } from "../ui/widgets/page";
import { Cover } from "../ui/widgets/picture";
import { PlayerFace, useHousehold } from "../ui/widgets/player-face";
import { describeDaily, type GameDaily, useDailies } from "./dailies";
import { PlayerList } from "./settings/player-list";
import { useToday } from "./today";

interface Place {
  player: Player;
  text: string;
  merit: number;
}

interface Contest {
  key: string;
  label: string;
  places: Place[];
}

const bestFirst = (places: Place[]): Place[] => places.sort((a, b) => b.merit - a.merit);

const unranked = -1e9;
const veiled = (player: Player): Place => ({ player, text: i18n.t("Play it to see"), merit: unranked });

/** Whether a best may be someone's score in a daily that the current player has still to play. */
function wouldSpoil(
  game: Game,
  { mode }: RecordEntry,
  score: number,
  read: SaveReader,
  today: string,
): boolean {
  return (game.dailies ?? []).some(
    ({ key, mode: its }) =>
      its === mode.id &&
      !stampOn(daily.value, today, key) &&
      read(daily.format).results[today]?.[key]?.score === score,
  );
}

function contestsIn(game: Game, members: Member[], today: string): Contest[] {
  const entries = new Map(
    members.flatMap(({ read }) => game.recordEntries(read)).map((entry) => [entry.key, entry]),
  );
  return [...entries.values()].map((entry) => ({
    ...entry,
    places: bestFirst(
      members.flatMap(({ player, read }) => {
        const standing = game.standingIn(entry, read);
        if (standing && wouldSpoil(game, entry, standing.score, read, today)) return veiled(player);
        return standing
          ? { player, merit: standing.merit, text: describeStanding(entry.mode, standing.score) }
          : [];
      }),
    ),
  }));
}

/** Until the player has had their own go, it tells only who else has. */
function dailyContest(own: GameDaily, date: string, members: Member[]): Contest {
  const isOpen = stampOn(daily.value, date, own.key) !== undefined;
  const places = members.flatMap(({ player, read }) => {
    const text = describeDaily(own, date, read(daily.format));
    if (text === undefined) return [];
    const merit = dailyStanding(read, date, own.key, modeOf(own.game, own.mode) ?? {})?.merit ?? unranked;
    return isOpen ? { player, text, merit } : veiled(player);
  });
  return { key: own.key, label: own.label(), places: bestFirst(places) };
}

function Board({
  title,
  contests,
  path,
  game,
}: {
  game?: Game;
  title: string;
  contests: Contest[];
  path: string;
}): JSX.Element {
  const held = contests.filter(({ places }) => places.length > 0);
  return (
    <section class="board" style={{ order: Number(held.length === 0) }}>
      <div class="bar">
        {game && <Cover game={game} />}
        <h2>{title}</h2>
        {held.length === 0 && <p class="muted">{i18n.t("Nobody holds a best here yet.")}</p>}
        <IconButton
          icon="play"
          label={i18n.t("Go to {place}", { place: title })}
          data-first={path === "/daily" || undefined}
          onClick={() => go(path)}
        />
      </div>
      {held.length > 0 && (
        <ul>
          {held.map(({ key, label, places }) => (
            <li key={key} class="sheet">
              <h3>
                <bdi>{label}</bdi>
              </h3>
              <ol>
                {places
                  .filter(({ player }, rank) => rank < 3 || player.id === currentPlayer().id)
                  .map(({ player, text, merit }) => (
                    <li
                      key={player.id}
                      class={merit === places[0]?.merit && merit > unranked ? "leader" : ""}
                    >
                      <PlayerFace player={player} /> <bdi>{player.name}</bdi> <b>{text}</b>
                    </li>
                  ))}
              </ol>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function HouseholdScreen(): JSX.Element {
  const [wasAlone] = useState(allPlayers().length === 1);
  const [games, dailies, today, members = []] = [
    withParts(useContext(ArcadeGames)),
    useDailies(),
    useToday(),
    useHousehold(),
  ];
  return (
    <Page
      title={i18n.t("Household")}
      back="/"
      tools={
        <Button icon="folder" onClick={() => go("/maze/shelf")}>
          {i18n.t("Shared shelf")}
        </Button>
      }
    >
      {wasAlone && (
        <div class="sheet stack">
          <p>{i18n.t("Add the others who play here, and see who holds each best.")}</p>
          <PlayerList />
        </div>
      )}
      <Board
        title={i18n.t("Today")}
        path="/daily"
        contests={dailies.map((own) => dailyContest(own, today, members))}
      />
      {games.map((game) => (
        <Board
          key={game.id}
          game={game}
          title={game.title()}
          path={pathOf(game)}
          contests={contestsIn(game, members, today)}
        />
      ))}
    </Page>
  );
}
