import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { allPlayers, currentPlayer, type Member } from "../../engine/players/players";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { pathOf } from "../../ui/game/contract";
import { go } from "../../ui/router";
import { Button } from "../../ui/widgets/button";
import { Icon } from "../../ui/widgets/icon";
import { Page } from "../../ui/widgets/page";
import { Cover } from "../../ui/widgets/picture";
import { PlayerFace, useHousehold } from "../../ui/widgets/player-face";
import { useDailies } from "../daily/dailies";
import { StampMark } from "../daily/stamp-mark";
import { useToday } from "../daily/today";
import { PlayerList } from "../settings/player-list";
import { type Contest, contestsIn, dailyContest, leadersOf } from "./contests";

interface BoardProps {
  title: string;
  picture: JSX.Element;
  path: string;
  contests: Contest[];
}

function Board({ title, picture, path, contests }: BoardProps): JSX.Element {
  const held = contests.filter(({ places }) => places.length > 0);
  return (
    <section class="board" aria-label={title} style={{ order: Number(held.length === 0) }}>
      <button
        type="button"
        class="button banner"
        aria-label={i18n.t("Go to {place}", { place: title })}
        data-first={path === "/daily" || undefined}
        onClick={() => go(path)}
      >
        {picture}
        <strong>{title}</strong>
      </button>
      {held.length === 0 ? (
        <p class="sheet muted">{i18n.t("Nobody holds a best here yet.")}</p>
      ) : (
        <ul>
          {held.map(({ key, label, places }) => (
            <li key={key} class="sheet">
              <h2>
                <bdi>{label}</bdi>
              </h2>
              <ol>
                {places
                  .filter(({ player }, rank) => rank < 3 || player.id === currentPlayer().id)
                  .map(({ player, text }) => (
                    <li key={player.id} class={leadersOf(places).includes(player) ? "leader" : ""}>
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

/** Everyone, with the number of bests that they hold. */
function Family({ members, contests }: { members: Member[]; contests: Contest[] }): JSX.Element {
  const leaders = contests.flatMap(({ places }) => leadersOf(places));
  return (
    <div class="sheet family">
      <ul>
        {members.map(({ player }) => {
          const count = leaders.filter(({ id }) => id === player.id).length;
          return (
            <li key={player.id}>
              <PlayerFace player={player} /> <bdi>{player.name}</bdi>{" "}
              {count > 0 && (
                <p>
                  <Icon name="trophy" /> {i18n.t("{count, plural, one {# best} other {# bests}}", { count })}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      <Button icon="people" onClick={() => go("/settings/players")}>
        {i18n.t("Players")}
      </Button>
    </div>
  );
}

export function HouseholdScreen(): JSX.Element {
  const [wasAlone] = useState(allPlayers().length === 1);
  const [games, dailies, today, members = []] = [
    useContext(ArcadeGames),
    useDailies(),
    useToday(),
    useHousehold(),
  ];
  const stamps = dailies.map((own) => <StampMark key={own.key} own={own} stamp="on-time" />);
  const boards: BoardProps[] = [
    {
      title: i18n.t("Today"),
      picture: <span class="stamps">{stamps}</span>,
      path: "/daily",
      contests: dailies.map((own) => dailyContest(own, today, members)),
    },
    ...games.map((game) => ({
      title: game.title(),
      picture: <Cover game={game} />,
      path: pathOf(game),
      contests: contestsIn(game, members, today),
    })),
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
      {wasAlone ? (
        <div class="sheet stack">
          <p>{i18n.t("Add the others who play here, and see who holds each best.")}</p>
          <PlayerList />
        </div>
      ) : (
        <Family members={members} contests={boards.flatMap(({ contests }) => contests)} />
      )}
      {boards.map((board) => (
        <Board key={board.path} {...board} />
      ))}
    </Page>
  );
}
