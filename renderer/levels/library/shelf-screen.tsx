import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { currentPlayer, type Member, type Player } from "../../engine/players/players";
import { go } from "../../ui/router";
import { Button } from "../../ui/widgets/button";
import { Icon } from "../../ui/widgets/icon";
import { Page } from "../../ui/widgets/page";
import { Picture } from "../../ui/widgets/picture";
import { PlayerFace, useHousehold } from "../../ui/widgets/player-face";
import { paintEmptyPage } from "../art/pictures";
import { formatOf } from "../files/level-format";
import type { LevelKind } from "../level-kind";
import { levelPaths } from "../way-back";
import { LevelPicture } from "./level-card";
import { LevelPages } from "./level-pages";
import type { OwnLevel } from "./saves";
import { shelf, takeOffShelf } from "./shelf";

function bestAt(
  kind: LevelKind,
  level: OwnLevel,
  members: Member[],
): { player: Player; text: string } | undefined {
  const [best] = members
    .flatMap(({ player, read }) => {
      const score = kind.bestOf(level, read);
      return score === undefined ? [] : { player, score };
    })
    .sort((a, b) => a.score - b.score);
  return best && { ...best, text: kind.describeBest(best.score) };
}

function ShelfCard({
  kind,
  level,
  maker,
  members,
}: {
  kind: LevelKind;
  level: OwnLevel;
  maker: Player;
  members: Member[];
}): JSX.Element {
  const best = bestAt(kind, level, members);
  return (
    <li class="sheet stack">
      <LevelPicture kind={kind} level={level} />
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
          onClick={() => void kind.play({ ...level, author: level.author ?? maker.name }, "shelf")}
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

export function ShelfScreen({ kinds }: { kinds: readonly LevelKind[] }): JSX.Element {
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
      back={levelPaths.menu}
      theme="maze"
      tools={
        <Button icon="star" data-first onClick={() => go(levelPaths.mine)}>
          {i18n.t("My levels")}
        </Button>
      }
    >
      {left?.length === 0 ? (
        <div class="sheet stack no-levels">
          <Picture paint={paintEmptyPage} />
          <p>
            {i18n.t(
              "Nothing here yet. In My levels, press Share to leave a level or a course for the others.",
            )}
          </p>
        </div>
      ) : (
        <LevelPages
          listName="the shelf"
          items={left ?? []}
          cardFor={({ level, maker }) => (
            <ShelfCard
              key={maker.id + level.id}
              kind={formatOf(kinds, level)}
              level={level}
              maker={maker}
              members={members ?? []}
            />
          )}
        />
      )}
    </Page>
  );
}
