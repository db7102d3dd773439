import { allPlayers, household } from "../../renderer/engine/players/players";
import { sum } from "../../renderer/engine/rules/lists";
import { TickRecorder } from "../../renderer/engine/rules/tick-recorder";
import { code } from "../../renderer/games/code";
import { codeRules, setupFor } from "../../renderer/games/code/rules/game";
import { cycles } from "../../renderer/games/cycles";
import { seatPlayer, togetherSetup } from "../../renderer/games/cycles/lobby";
import { cyclesRules } from "../../renderer/games/cycles/rules/match";
import { readSetup as cyclesSetup, rivals } from "../../renderer/games/cycles/rules/setup";
import { options } from "../../renderer/games/cycles/saves";
import { maze } from "../../renderer/games/maze";
import { campaignSetup } from "../../renderer/games/maze/campaign";
import { mazeRules, starsFor } from "../../renderer/games/maze/rules/game";
import { roll } from "../../renderer/games/roll";
import { rollRules } from "../../renderer/games/roll/rules/game";
import { inputKinds, inputOf } from "../../renderer/games/roll/rules/tilt-input";
import { simon } from "../../renderer/games/simon";
import { duePad, simonRules } from "../../renderer/games/simon/rules/game";
import { readSetup } from "../../renderer/games/simon/rules/game-id";
import { level } from "../support/boards";
import { curlUp, restOfRound } from "../support/endings";
import { ticksOf } from "../support/recorded-ticks";

/** The sum of the most that each level has given. */
function starsOf(wins, levelOf, starsIn) {
  const levels = [...new Set(wins.map(levelOf))];
  return sum(levels.map((id) => Math.max(...wins.filter((win) => levelOf(win) === id).map(starsIn))));
}

function rivalsBeatenWithoutHelp(wins) {
  const unhelped = new Set();
  let open = 0;
  for (const { setup, helped } of wins) {
    const place = rivals.indexOf(setup.seats[1]);
    if (place === open) open++;
    if (place < open && !helped) unhelped.add(place);
  }
  return unhelped.size;
}

/** From the lobby, after anyone or a guest has been named for one seat. */
async function together(draw) {
  const seats = ["person", "person"];
  options.patch({
    together: { mode: "classic", size: "small", speed: "fast", arena: "open", target: 3, seats },
  });
  seatPlayer(Number(draw % 5 > 0), allPlayers()[draw % 3]?.id ?? "");
  return togetherSetup(await household(), String(draw));
}

const lane = { rulesVersion: 1, mode: "course", name: "Lane", board: level("P..G").board, pilotTime: 200 };

function tipRight(degrees) {
  const recorder = new TickRecorder(inputKinds);
  for (let step = 0; step < 90; step++) recorder.record(step === 0 ? [inputOf({ x: degrees, y: 0 })] : []);
  return recorder.take();
}

const simonSetup = (mode, seed) => readSetup(mode, seed, { goal: 8, players: 2 });

/** For each game: some set-ups, a move that is mostly sensible, and how its ladders are counted. */
export const recounted = [
  {
    game: maze,
    rules: mazeRules,
    setups: [
      campaignSetup("1-01"),
      campaignSetup("1-02"),
      { ...campaignSetup("1-01"), mode: "medium", seed: "a" },
      { ...campaignSetup("1-02"), mode: "medium", seed: "b" },
    ],
    dailyOn: (seed) => ({ ...campaignSetup("1-01"), mode: "medium", seed }),
    moveFor: (state, draw) => (draw % 3 === 0 ? draw % 4 : (state.puzzle.solve(state).moves?.[0] ?? 0)),
    hasHints: true,
    hasUndo: true,
    hasRewind: true,
    tallies: {
      campaign: (wins) =>
        starsOf(
          wins,
          ({ setup }) => setup.levelId,
          ({ setup, state, hinted }) => starsFor(state.movesUsed, setup.par, hinted),
        ),
    },
  },
  {
    game: code,
    rules: codeRules,
    setups: ["classic", "expert"].flatMap((mode) => ["a", "b"].map((seed) => setupFor({ mode, seed }))),
    dailyOn: (seed) => setupFor({ mode: "classic", seed }),
    moveFor: (state, draw) => (draw % 5 === 0 ? state.secret : "1111"),
    hasHints: true,
  },
  {
    game: simon,
    rules: simonRules,
    setups: [
      simonSetup("classic", "a"),
      simonSetup("classic", "b"),
      simonSetup("party-2", "a"),
      simonSetup("challenge-1", "a"),
    ],
    dailyOn: (seed) => simonSetup("classic", seed),
    moveFor: (state, draw) =>
      ({ waiting: "ready", slipped: "ready", watch: "shown" })[state.phase] ??
      (draw % 7 === 0 ? draw % 4 : (duePad(state) ?? 0)),
    isTimed: true,
    tallies: {
      challenge: (wins) =>
        starsOf(
          wins.filter(({ helped }) => !helped),
          ({ setup }) => setup.rung,
          ({ state }) => state.hearts,
        ),
    },
  },
  {
    game: cycles,
    rules: cyclesRules,
    setups: [
      ...[
        "classic-small-fast-open-3-person-easy",
        "classic-small-fast-open-1-person-easy-s0",
        "career-pip",
        "career-pip-s0",
        "career-moth",
      ].map((mode) => cyclesSetup(mode, "a")),
      together,
      together,
    ],
    moveFor: (match, draw) =>
      draw % 7 === 0 ? ticksOf(2) : restOfRound(match, (round) => curlUp(round, Number(draw % 5 > 1))),
    isTimed: true,
    tallies: { career: rivalsBeatenWithoutHelp },
  },
  {
    game: roll,
    rules: rollRules,
    setups: ["1-01", "1-02"].map((courseId) => ({ ...lane, courseId })),
    dailyOn: () => ({ ...lane, courseId: "1-01" }),
    moveFor: (_run, draw) => tipRight(draw % 12),
    isTimed: true,
    hasRewind: true,
  },
];
