import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sentences } from "../../../engine/text/words";
import { OutsideButtons } from "../../../levels/library/outside-buttons";
import { wayBack } from "../../../levels/way-back";
import { PanelEnding } from "../../../ui/game/card";
import type { GameOf, ScreenProps } from "../../../ui/game/contract";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Stars } from "../../../ui/widgets/stars";
import { campaignSetup, firstUnsolved, levelIds, nextOnTrail } from "../campaign";
import type { MazeDirector } from "../director";
import { outsideLevelOf } from "../open-level";
import type { MazeSetup } from "../rules/setup";
import { sounds } from "../view/sounds";

const starStepMs = 280;

function playNext(game: GameOf<MazeSetup>, setup: MazeSetup): Promise<void> {
  if (setup.mode === "campaign") return game.start(campaignSetup(nextOnTrail(setup.levelId)));
  return setup.mode === "board"
    ? game.start(campaignSetup(firstUnsolved()))
    : game.startFresh(game.idOf(setup).mode);
}

type EndingProps = ScreenProps<MazeSetup> & { director: MazeDirector };

function MenuButton({ game, director }: EndingProps): JSX.Element {
  return (
    <Button icon="home" onClick={() => go(wayBack(game, director.attempt).path)}>
      {i18n.t("Menu")}
    </Button>
  );
}

/** Both endings stand beside the board, which shows what went wrong or the whole route. */
export function Lost({ game, director }: EndingProps): JSX.Element {
  const { state, setup } = director.attempt;
  return (
    <PanelEnding title={state.outcome === "pit" ? i18n.t("Down a pit!") : i18n.t("Out of moves")}>
      <div class="stack onward">
        <Button primary icon="restart" data-first onClick={() => director.restart()}>
          {i18n.t("Retry")}
        </Button>
        <div class="pairs">
          <Button icon="undo" onClick={() => director.press("undo")}>
            {i18n.t("Step back")}
          </Button>
          <MenuButton game={game} director={director} />
        </div>
        <OutsideButtons level={outsideLevelOf(setup)} />
      </div>
    </PanelEnding>
  );
}

export function Solved({ game, director }: EndingProps): JSX.Element {
  const { state, setup, hinted } = director.attempt;
  const isHome = setup.mode === "campaign" && setup.levelId === levelIds.at(-1);
  // The journey has no next level after its last.
  const onward = isHome ? { path: "/maze/map", label: i18n.t("World map") } : wayBack(game, director.attempt);
  useEffect(() => sounds.stars(director.stars, starStepMs), []);
  const { movesUsed: moves, par } = state;
  const verdict = sentences(
    hinted
      ? i18n.t("{moves, plural, one {# move} other {# moves}}, with a hint.", { moves })
      : i18n.t("{moves, plural, one {# move} other {# moves}}.", { moves }),
    moves === par
      ? i18n.t("That is the shortest way!")
      : par !== null && i18n.t("It can be done in {par}.", { par }),
  );
  return (
    <PanelEnding title={i18n.t("Level solved")}>
      <div class="verdict" style={{ "--step": `${starStepMs}ms` }}>
        <Stars count={director.stars} />
        {director.stars === 3 && <b class="par">{i18n.t("Par!")}</b>}
      </div>
      <p>{verdict}</p>
      <div class="stack onward">
        {onward.label === undefined ? (
          <Button primary icon="play" data-first onClick={() => void playNext(game, setup)}>
            {i18n.t("Next level")}
          </Button>
        ) : (
          <Button primary icon="back" data-first onClick={() => go(onward.path)}>
            {onward.label}
          </Button>
        )}
        <div class="pairs">
          <Button icon="restart" onClick={() => director.restart()}>
            {i18n.t("Retry")}
          </Button>
          <MenuButton game={game} director={director} />
        </div>
        <OutsideButtons level={outsideLevelOf(setup)} />
      </div>
    </PanelEnding>
  );
}
