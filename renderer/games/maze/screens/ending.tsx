import type { JSX } from "preact";
import { BoardFit } from "../../../engine/drawing/board-fit";
import { counted } from "../../../engine/words";
import { isTallWindow } from "../../../ui/appearance";
import { Card } from "../../../ui/game/card";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { beginCampaign, firstUnsolved, playEndless } from "../begin";
import { levelIds } from "../campaign";
import type { MazeDirector } from "../director";
import { isDifficulty } from "../rules/generator";
import type { MazeSetup } from "../rules/setup";
import { Stars } from "./stars";

function nextLevel({ mode, seed }: MazeSetup): void {
  if (isDifficulty(mode)) return void playEndless(mode);
  const following = mode === "campaign" ? levelIds[levelIds.indexOf(seed) + 1] : undefined;
  beginCampaign(following ?? firstUnsolved());
  go("/maze/play");
}

export function Ending({ director, menu }: { director: MazeDirector; menu: string }): JSX.Element {
  const { state, setup, hinted } = director.session;
  const view = new BoardFit(setup.board, setup.board, 0, isTallWindow.value);
  // The card keeps clear of the hedgehog, whose face tells the ending.
  const side = view.seenAt(state.cell)[1] < view.rows / 2 ? "low" : "high";
  const menuButton = (
    <Button icon="home" onClick={() => go(menu)}>
      Menu
    </Button>
  );

  if (state.outcome !== "solved") {
    return (
      <Card title={state.outcome === "pit" ? "Down a pit!" : "Out of moves"} class={side}>
        <Button primary icon="restart" data-first onClick={() => director.restart()}>
          Retry
        </Button>
        <div class="pairs">
          <Button icon="undo" onClick={() => director.press("undo")}>
            Step back
          </Button>
          {menuButton}
        </div>
      </Card>
    );
  }
  const verdict =
    state.movesUsed === setup.par ? "That is the shortest way!" : `It can be done in ${setup.par}.`;
  return (
    <Card title="Level solved" class={side}>
      <Stars count={director.stars} />
      <p>
        {counted(state.movesUsed, "move")}
        {hinted ? ", with a hint" : ""}. {verdict}
      </p>
      {menu === "/maze" ? (
        <Button primary icon="play" data-first onClick={() => nextLevel(setup)}>
          Next level
        </Button>
      ) : (
        <Button primary icon="back" data-first onClick={() => go(menu)}>
          Back to {{ "/maze/editor": "the editor", "/maze/mine": "my levels" }[menu] ?? "Daily"}
        </Button>
      )}
      <div class="pairs">
        <Button icon="restart" onClick={() => director.restart()}>
          Retry
        </Button>
        {menuButton}
      </div>
    </Card>
  );
}
