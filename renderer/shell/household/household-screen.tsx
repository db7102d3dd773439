import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { allPlayers, currentPlayer, type Member } from "../../engine/players/players";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { pathOf } from "../../ui/game/contract";
import { go } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { Icon } from "../../ui/widgets/icon";
import { Cover } from "../../ui/widgets/picture";
import { PlayerFace, useHousehold } from "../../ui/widgets/player-face";
import { useDailies } from "../daily/dailies";
import { StampMark } from "../daily/stamp-mark";
import { useToday } from "../daily/today";
import { FamilyPage } from "../family-page";
import { PlayerList } from "../settings/player-list";
import { type Contest, contestsIn, dailyContest, leadersOf, rowsOf } from "./contests";

interface BoardProps {
  title: string;
  picture: JSX.Element;
  path: string;
  contests: Contest[];
}

function Board({ title, picture, path, contests }: BoardProps): JSX.Element {
  const [isUnfolded, setUnfolded] = useState(false);
  const rows = contests.flatMap((contest) => [contest, ...((isUnfolded && contest.parts) || [])]);
  return (
    <section class="board" aria-label={title}>
      <button
        type="button"
        class="button banner"
        aria-label={i18n.t("Go to {place}", { place: title })}
        onClick={() => go(path)}
      >
        {picture}
        <strong>{title}</strong>
      </button>
      <ul>
        {rows.map(({ key, label, places, parts }) => (
          <li key={key} class={`sheet ${parts ? "sum" : ""}`}>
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
            {parts && (
              <IconButton
                icon="list"
                label={i18n.t("Show details")}
                aria-expanded={isUnfolded}
                onClick={() => setUnfolded(!isUnfolded)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Everyone, with the number of bests that they hold. */
function Tallies({ members, contests }: { members: Member[]; contests: Contest[] }): JSX.Element {
  const leaders = contests.flatMap(({ places }) => leadersOf(places));
  return (
    <ul class="sheet family">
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
  const ofToday = dailies.map((own) => dailyContest(own, today, members));
  const byGame = games.map((game) => ({ game, contests: contestsIn(game, members, today) }));
  const boards: BoardProps[] = [
    {
      title: i18n.t("Today"),
      picture: <span class="stamps">{stamps}</span>,
      path: "/daily",
      contests: ofToday.filter(({ places }) => places.length > 0),
    },
    ...byGame.map(({ game, contests }) => ({
      title: game.title(),
      picture: <Cover game={game} />,
      path: pathOf(game),
      contests: rowsOf(game, contests),
    })),
  ].filter(({ contests }) => contests.length > 0);
  return (
    <FamilyPage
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
      {members.length > 1 && (
        <>
          <Tallies members={members} contests={[...ofToday, ...byGame.flatMap(({ contests }) => contests)]} />
          {boards.length === 0 && <p class="sheet muted">{i18n.t("Nobody holds a best here yet.")}</p>}
          {boards.map((board) => (
            <Board key={board.path} {...board} />
          ))}
        </>
      )}
    </FamilyPage>
  );
}
