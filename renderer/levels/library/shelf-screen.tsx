import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { currentPlayer, type Member, type Player } from "../../engine/players/players";
import { at } from "../../engine/rules/lists";
import { playLevel } from "../../games/maze/open-level";
import type { MazeSetup } from "../../games/maze/rules/setup";
import type { OwnLevel } from "../../games/maze/saves";
import { roll } from "../../games/roll";
import { ownRecordKey } from "../../games/roll/course-id";
import type { ScreenProps } from "../../ui/game/contract";
import { go } from "../../ui/router";
import { Button } from "../../ui/widgets/button";
import { Icon } from "../../ui/widgets/icon";
import { Page } from "../../ui/widgets/page";
import { Picture } from "../../ui/widgets/picture";
import { PlayerFace, useHousehold } from "../../ui/widgets/player-face";
import { paintCover } from "../art/pictures";
import { LevelPicture } from "./level-card";
import { boardKey, shelf, takeOffShelf } from "./shelf";

function bestAt(level: OwnLevel, members: Member[]): { player: Player; text: string } | undefined {
  const entry = { key: ownRecordKey(level.board), label: level.name, mode: at(roll.modes, 1) };
  const [best] = members
    .flatMap(({ player, read }) => {
      const score = level.kind
        ? roll.standingIn(entry, read)?.score
        : read(shelf.format).bests[boardKey(level.board)];
      return score === undefined ? [] : { player, score };
    })
    .sort((a, b) => a.score - b.score);
  return (
    best && {
      ...best,
      text: level.kind
        ? entry.mode.describe(best.score)
        : i18n.t("{count, plural, one {# move} other {# moves}}", { count: best.score }),
    }
  );
}

function ShelfCard({
  game,
  level,
  maker,
  members,
}: ScreenProps<MazeSetup> & { level: OwnLevel; maker: Player; members: Member[] }): JSX.Element {
  const best = bestAt(level, members);
  return (
    <li class="sheet stack">
      <LevelPicture level={level} />
      <h2>
        <bdi>{level.name}</bdi>
      </h2>
      <p class="row">
        <PlayerFace player={maker} /> {i18n.t("by {author}", { author: maker.name })}
      </p>
      <p class="row">
        {best ? (
          <>
            <Icon name="trophy" /> <PlayerFace player={best.player} isNamed /> {best.text}
          </>
        ) : (
          i18n.t("Nobody has finished it yet.")
        )}
      </p>
      <div class="row">
        <Button
          primary
          icon="play"
          onClick={() => void playLevel(game, { ...level, author: level.author ?? maker.name }, "shelf")}
        >
          {i18n.t("Play")}
        </Button>
        {maker.id === currentPlayer().id && (
          <Button onClick={() => takeOffShelf(level.id)}>{i18n.t("Take back")}</Button>
        )}
      </div>
    </li>
  );
}

export function ShelfScreen({ game }: ScreenProps<MazeSetup>): JSX.Element {
  const members = useHousehold();
  const left = members?.flatMap(({ player, read }) =>
    (player.id === currentPlayer().id ? shelf.value : read(shelf.format)).left.map((level) => ({
      level,
      maker: player,
    })),
  );
  return (
    <Page
      title={i18n.t("Shared shelf")}
      back="/maze"
      theme="maze"
      tools={
        <Button icon="star" data-first onClick={() => go("/maze/mine")}>
          {i18n.t("My levels")}
        </Button>
      }
    >
      {left?.length === 0 ? (
        <div class="sheet stack no-levels">
          <Picture paint={paintCover} />
          <p>
            {i18n.t(
              "Nothing here yet. In My levels, press Share to leave a level or a course for the others.",
            )}
          </p>
        </div>
      ) : (
        <ul class="my-levels">
          {left?.map(({ level, maker }) => (
            <ShelfCard
              key={maker.id + level.id}
              game={game}
              level={level}
              maker={maker}
              members={members ?? []}
            />
          ))}
        </ul>
      )}
    </Page>
  );
}
