import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { daysBefore, emptyHistory, withDailyResult } from "../../renderer/engine/results/daily-history";
import { emptyRecord, withResult } from "../../renderer/engine/results/records";
import { down, left, right, turned, up } from "../../renderer/engine/rules/direction";
import { range } from "../../renderer/engine/rules/lists";
import { TickRecorder } from "../../renderer/engine/rules/tick-recorder";
import { inputKinds, inputOf } from "../../renderer/games/cycles/rules/match";
import { startRound } from "../../renderer/games/cycles/rules/round";
import { defaultOptions, rulesVersion } from "../../renderer/games/cycles/rules/setup";
import { tick } from "../../renderer/games/cycles/rules/tick";
import { scratchFolder } from "../support/files";
import { readLevel } from "../support/level-files";

function write(home, owner, format, data, version = 1) {
  mkdirSync(join(home, "saves"), { recursive: true });
  for (const ending of ["json", "json.backup"])
    writeFileSync(
      join(home, `saves/${owner}.${format}.${ending}`),
      JSON.stringify({ format, version, data }),
    );
}

/** Twelve players who each finished every daily game for ten years, and the whole campaign. */
export function tenYearProfile() {
  const [home, days, fixtures] = [scratchFolder(), range(3653), "tests/fixtures/version-1/saves"];
  const all = range(12).map((index) => ({ id: `p${index + 1}`, name: `Player ${index + 1}` }));
  const daily = days.reduce(
    (history, day) =>
      ["maze", "code", "simon", "riddle", "roll"].reduce(
        (now, game) =>
          withDailyResult(now, daysBefore("2026-12-25", 3652 - day), game, {
            won: true,
            score: 4,
            hinted: false,
          }),
        history,
      ),
    emptyHistory,
  );
  const played = days.reduce(
    (before, day) =>
      withResult(before, { won: true, score: day % 25, timeMs: 60_000, purpose: { kind: "play" } }, {}),
    emptyRecord,
  );
  const modes = {
    maze: ["campaign", "medium", "hard"],
    simon: ["classic", "board", "1978"],
    code: ["classic", "expert", "pegs"],
    cycles: ["arcade", "classic"],
  };
  write(home, "device", "players", { current: "p1", all });
  for (const { id } of all) {
    for (const file of readdirSync(fixtures).filter(
      (name) => name.startsWith("p1.") && !name.includes("settings"),
    )) {
      const { format, version, data } = JSON.parse(readFileSync(join(fixtures, file), "utf8"));
      write(home, id, format, data, version);
    }
    write(home, id, "daily", daily, 2);
    write(
      home,
      id,
      "maze-progress",
      Object.fromEntries(
        readdirSync("assets/levels").map((file) => [file.slice(0, 4), { stars: 3, moves: 9 }]),
      ),
    );
    for (const [game, names] of Object.entries(modes))
      write(home, id, `${game}-records`, Object.fromEntries(names.map((name) => [name, played])), 2);
  }
  return home;
}

/** A player who has kept this many levels, each the size of a new sheet. */
export function keptLevelsProfile(count) {
  const home = scratchFolder();
  const { board } = readLevel(readFileSync("tests/fixtures/version-1/level.maze", "utf8"));
  const levels = range(count).map((index) => ({ id: `l${index}`, name: `Level ${index}`, board }));
  write(home, "p1", "maze-levels", levels);
  return home;
}

/** Twelve players, who have left this many of Roll's courses on the shelf between them. */
export function shelfProfile(count) {
  const home = scratchFolder();
  const all = range(12).map((index) => ({ id: `p${index + 1}`, name: `Player ${index + 1}` }));
  const files = readdirSync("assets/courses").filter((file) => file.endsWith(".maze"));
  const courses = range(count).map((index) => ({
    id: `l${index}`,
    ...readLevel(readFileSync(`assets/courses/${files[index % files.length]}`, "utf8")),
  }));
  write(home, "device", "players", { current: "p1", all });
  for (const [place, { id }] of all.entries())
    write(home, id, "maze-shelf", { left: courses.slice(place * 24, (place + 1) * 24), bests: {} });
  return home;
}

/** A paused round of four riders who have zigzagged until the 94×54 arena is half full, and now ride down the middle. */
export function halfFullArena(kind) {
  const setup = {
    ...defaultOptions,
    rulesVersion,
    mode: "arcade",
    seed: "bench",
    target: 10,
    seats: [kind, kind, kind, kind],
  };
  const recorder = new TickRecorder(inputKinds);
  let round = startRound(setup, 0);
  const rideOneCell = (ways) => {
    for (const due of [ways.map((way, seat) => [seat, way]), [], [], [], [], []]) {
      recorder.record(due.map(inputOf));
      round = tick(round, due);
    }
  };
  while (round.walls.filter(Boolean).length < (94 * 54) / 2 || Math.floor(round.riders[0].cell / 94) !== 13) {
    const [{ cell, heading }] = round.riders;
    const row = Math.floor(cell / 94);
    const way = heading === right ? (row === 0 ? down : up) : row === 0 || row === 26 ? right : heading;
    const flipped = (isAcross) => ((way === right) === isAcross ? turned(way, 2) : way);
    rideOneCell([way, turned(way, 2), flipped(false), flipped(true)]);
  }
  for (const cell of range(17))
    rideOneCell(
      [right, left, right, left].map((inward, seat) => (cell < [2, 6, 6, 2][seat] ? inward : down)),
    );
  const home = scratchFolder();
  const progress = { hasBegun: true, isOver: false, hinted: false, typed: "", timeMs: 0, undone: [] };
  write(
    home,
    "p1",
    "cycles-games",
    [{ ...progress, id: "bench", purpose: { kind: "play" }, openedAt: 0, setup, moves: [recorder.take()] }],
    2,
  );
  return home;
}
