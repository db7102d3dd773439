import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { afterEnding } from "../support/household";
import { recounted } from "./games";
import { Session } from "./session";
import { checkEveryView } from "./views";

const timesEach = {
  move: 6,
  finish: 7,
  undo: 1,
  rewind: 1,
  hint: 1,
  pause: 1,
  wait: 1,
  open: 4,
  openDaily: 3,
  comeBack: 2,
  retry: 2,
  giveUp: 1,
  speed: 1,
  nextDay: 1,
  switchPlayer: 4,
  transfer: 1,
  remove: 1,
  dismiss: 1,
  fullDisk: 1,
  relaunch: 1,
};
const steps = Object.entries(timesEach).flatMap(([step, times]) => Array(times).fill(step));

afterEach(() => vi.restoreAllMocks());

test.each(recounted)(
  "whatever is done to $game.id, the board, the news and Records equal a recount, from each player's view",
  async (subject) => {
    const seen = new Set();
    const run = async (script) => {
      const session = new Session(subject, seen);
      await session.begin();
      for (const [step, draw] of [...script, ["relaunch"]]) {
        await session[step](draw);
        await afterEnding();
        await checkEveryView(session.ledger, session.dates, seen);
      }
      expect(await session.lost()).toEqual([]);
    };
    const anyStep = fc.tuple(fc.constantFrom(...steps), fc.nat(419));
    await fc.assert(fc.asyncProperty(fc.array(fc.noBias(anyStep), { minLength: 60, maxLength: 120 }), run), {
      numRuns: 20,
    });
    expect([...seen]).toEqual(
      expect.arrayContaining([
        "win",
        "loss",
        "by ID",
        "imported",
        "news",
        ...(subject.isTimed ? ["helped"] : []),
        ...(subject.dailyOn
          ? ["opened on its day and begun late", "hidden best"]
          : ["another's seat", "imported seat"]),
      ]),
    );
  },
);
