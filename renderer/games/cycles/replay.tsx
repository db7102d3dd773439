import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Recording } from "../../engine/results/result";
import { at } from "../../engine/rules/lists";
import { MoveLog } from "../../engine/rules/move-log";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import type { Replay } from "../../ui/game/replay";
import { describeRound, nameAt } from "./narration";
import { cyclesRules, type Match, roundAtEachTick } from "./rules/match";
import { outcomeOf, tickMs } from "./rules/round";
import { type CyclesSetup, takenSeats } from "./rules/setup";
import { colourAt } from "./view/neon";
import { CyclesScene } from "./view/scene";

export function createReplay({ setup, moves }: Recording<CyclesSetup, RecordedTicks>): Replay {
  const log = new MoveLog(cyclesRules, setup, moves);
  const shown = signal(at(log.states, 0));
  const scene = new CyclesScene(setup, shown.value.round);
  const caption = signal("");
  const current = signal(0);

  function* play(fromRound: number): Generator<number> {
    for (const [index, recorded] of log.moves.entries()) {
      const [before, after] = [at(log.states, index), at(log.states, index + 1)];
      if (before.roundNumber < fromRound) continue;
      let { round } = before;
      for (round of roundAtEachTick(before.round, recorded)) {
        if (round.tick === before.round.tick + 1) announce(before);
        scene.show(round);
        for (const share of [0, 0.25, 0.5, 0.75]) {
          scene.glide(share);
          yield tickMs / 4;
        }
      }
      const outcome = outcomeOf(round);
      if (outcome === undefined) continue;
      shown.value = after;
      caption.value = describeRound(outcome, after);
      yield 1500;
    }
  }

  function announce(match: Match): void {
    shown.value = match;
    current.value = match.roundNumber;
    caption.value = i18n.t("Round {round}", { round: match.roundNumber + 1 });
  }

  function scriptFrom(roundNumber: number): Generator<number> {
    const match = log.states.find((each) => each.roundNumber === roundNumber) ?? log.state;
    announce(match);
    scene.show(match.round);
    return play(roundNumber);
  }

  const Overlay = (): JSX.Element => (
    <p class="replay-scores">
      {takenSeats(setup.seats).map((seat) => (
        <span key={seat} style={{ color: colourAt(setup, seat) }}>
          <bdi>{nameAt(setup, seat)}</bdi> <b>{shown.value.scores[seat]}</b>
        </span>
      ))}
    </p>
  );
  return {
    scene,
    caption,
    script: scriptFrom(0),
    Overlay,
    parts: { current, count: log.state.roundNumber + 1, scriptFrom },
  };
}
