import { i18n } from "@lingui/core";
import { notify } from "../../engine/system/notices";
import type { NamedLevel } from "../../levels/board/board";
import type { Origin } from "../../levels/board/schemas";
import { startOwn } from "../../levels/start-own";
import type { GameOf } from "../../ui/game/contract";
import { beginRequest } from "../../ui/game/play-route";
import { describeGivingUp } from "./narration";
import { looseCount } from "./rules/faults";
import { challengeOf, levelOf, type MazeSetup } from "./rules/setup";
import { solverWorker } from "./solver-worker";

export async function ownSetup(level: NamedLevel, origin: Origin): Promise<MazeSetup> {
  // With several loose things, solving can take a second or two.
  const solved =
    looseCount(level.board) > 1 ? await solverWorker.run((jobs) => jobs.challengeOf(level)) : undefined;
  return { ...(solved ?? challengeOf(level)), name: level.name, author: level.author, mode: "board", origin };
}

export async function playLevel(game: GameOf<MazeSetup>, level: NamedLevel, origin: Origin): Promise<void> {
  const isStillWanted = beginRequest();
  const setup = await ownSetup(level, origin);
  if (!isStillWanted()) return;
  await startOwn(game, setup, origin);
  const { par, limit } = setup;
  if (setup.gaveUp) notify(describeGivingUp());
  else if (par === null) notify(i18n.t("This level is unsolvable: no moves reach the flag."), "problem");
  else if (par > limit) {
    notify(
      i18n.t(
        "This level is unsolvable within its limit: it needs {par, plural, one {# move} other {# moves}}.",
        { par },
      ),
      "problem",
    );
  }
}

/** The level, if it came from a file or a game ID. */
export function outsideLevelOf(setup: MazeSetup): NamedLevel | undefined {
  if (setup.mode !== "board" || setup.origin !== "outside") return undefined;
  return { ...levelOf(setup), name: setup.name, author: setup.author };
}
