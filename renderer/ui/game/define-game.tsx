import { i18n } from "@lingui/core";
import { AttemptList, latestFirst, placeOf } from "../../engine/attempts/attempt-list";
import { gameFormats } from "../../engine/attempts/formats";
import type { Purpose } from "../../engine/attempts/purpose";
import { freshSeed } from "../../engine/ids/game-id";
import { holdersOf } from "../../engine/results/holders";
import { emptyRecord } from "../../engine/results/records";
import { standingIn } from "../../engine/results/standings";
import { readOwn, savesInUse } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import { notifyProblem } from "../../engine/system/notices";
import { systemClock } from "../../engine/time/clock";
import {
  describeBest,
  type Game,
  type GameDefinition,
  type GameOf,
  type Household,
  modeOf,
  type Playable,
} from "./contract";
import { AttemptMusic, Music } from "./music";
import { beginRequest, showAttempt } from "./play-route";
import { askToReplace } from "./replace-question";

/** Checks that a game's set-up, state and move types agree, and returns a `Game` that the shell can use without knowing them. */
export function defineGame<Setup, State, Move>(
  definition: GameDefinition<Setup, State, Move>,
): GameOf<Setup> {
  const { id, title, identify, levelOfRecord, ownFormats = [] } = definition;
  const formats = gameFormats(id, title, definition.saved);
  // Once loaded, a game starts within the press that asked for it, so the next press already belongs to it.
  let loading: ReturnType<typeof definition.load> | undefined;
  const load: typeof definition.load = () => (loading ??= definition.load());
  const lists = new WeakMap<OwnerSaves, AttemptList<Setup, State, Move>>();

  const nameOf = (setup: Setup): string =>
    identify(setup).name ?? modeOf(game, identify(setup).mode)?.label() ?? title();

  function listFor({ rules }: Playable<Setup, State, Move>): AttemptList<Setup, State, Move> {
    const { player } = savesInUse();
    const list = lists.get(player) ?? new AttemptList({ ...definition, formats }, rules, player, systemClock);
    lists.set(player, list);
    return list;
  }

  async function loadList(): Promise<AttemptList<Setup, State, Move>> {
    return listFor((await load()).playable);
  }

  async function open(setup: Setup, purpose: Purpose, onOpened?: (attemptId: string) => void): Promise<void> {
    const isStillWanted = beginRequest();
    const list = await loadList();
    if (!isStillWanted()) return;
    const replaced = list.replacedBy(setup, purpose);
    if (replaced && !(await askToReplace(nameOf(replaced.setup)))) return;
    const attemptId = list.open(setup, purpose);
    onOpened?.(attemptId);
  }

  const game: GameOf<Setup> & Household<Setup, Move> = {
    ...definition,
    formats: [formats.attempts, formats.records, formats.replays, ...ownFormats],
    attempts: () =>
      latestFirst(readOwn(formats.attempts)).map((attempt) => ({
        ...attempt,
        name: nameOf(attempt.setup),
        identity: identify(attempt.setup),
        place: placeOf(identify(attempt.setup), attempt.purpose),
        hasMoves: attempt.moves.length > 0,
      })),
    standingIn: ({ key, mode }, theirs) => standingIn(theirs, formats.records, key, mode),
    recordEntries(theirs = readOwn) {
      if (!levelOfRecord) return game.modes.map((mode) => ({ key: mode.id, mode, label: mode.label() }));
      return Object.keys(theirs(formats.records))
        .sort((a, b) => a.localeCompare(b))
        .flatMap((key) => {
          const { best, last = best } = theirs(formats.replays)[key] ?? {};
          const level = last ? identify(last.setup) : levelOfRecord(key);
          const mode = modeOf(game, level.mode);
          return mode ? [{ key, mode, label: level.name ?? mode.label() }] : [];
        });
    },
    recordKeyOf: (setup) => identify(setup).record ?? identify(setup).mode,
    holdersOf: (key, players) => holdersOf({ ...definition, formats }, key, players),
    recordOf: (key, theirs = readOwn) => theirs(formats.records)[key] ?? emptyRecord,
    hasReplay: (key, which) => readOwn(formats.replays)[key]?.[which] !== undefined,
    best: () => (definition.best ?? bestScoreOf)(game),
    charts: () => definition.charts?.(game) ?? [],
    idOf: (setup) => ({ game: id, ...identify(setup).id }),

    latestSetup: () => latestFirst(readOwn(formats.attempts))[0]?.setup,

    async start(setup, purpose = { kind: "play" }) {
      await open(setup, purpose, (attemptId) => showAttempt(game, attemptId, purpose));
    },

    keepForLater: (setup, purpose) => open(setup, purpose),

    async startById(gameId, purpose) {
      const isStillWanted = beginRequest();
      const setup = await (await load()).playable.setUp(gameId);
      if (!isStillWanted()) return;
      if (!setup)
        throw new Error(i18n.t("{game} has no mode “{mode}”.", { game: title(), mode: gameId.mode }));
      await game.start(setup, purpose);
    },

    startFresh: (mode) => game.startById({ mode, seed: freshSeed() }, { kind: "play" }).catch(notifyProblem),

    async resume(attemptId) {
      const isStillWanted = beginRequest();
      const list = await loadList();
      const purpose = readOwn(formats.attempts).find((attempt) => attempt.id === attemptId)?.purpose;
      if (purpose && isStillWanted()) showAttempt(game, list.bringForward(attemptId), purpose);
    },

    giveUp: async (attemptId) => (await loadList()).giveUp(attemptId),

    async load() {
      const { playable } = await load();
      return {
        screen(name) {
          const [, Screen = playable.StartScreen] =
            Object.entries(playable.screens ?? {}).find(([own]) => own === name) ?? [];
          return (
            <>
              <Music song={playable.music?.()} />
              <Screen game={game} />
            </>
          );
        },
        playScreen(attemptId) {
          const attempt = listFor(playable).resume(attemptId);
          return (
            attempt && (
              <>
                <AttemptMusic attempt={attempt} songFor={(playing) => playable.music?.(playing)} />
                <playable.PlayScreen key={attempt} game={game} attempt={attempt} />
              </>
            )
          );
        },
        createReplay(key, which) {
          const recording = readOwn(formats.replays)[key]?.[which];
          return recording && playable.createReplay(recording);
        },
        pictureOf(key, which) {
          const recording = readOwn(formats.replays)[key]?.[which];
          return recording && playable.pictureOf?.(recording);
        },

        leave: () => playable.leave?.(),
      };
    },
  };
  return game;
}

/** The best score of the first mode that has one. */
function bestScoreOf(game: Game): string | undefined {
  for (const mode of game.modes) {
    const score = describeBest(mode, game.recordOf(mode.id));
    if (score) return i18n.t("{mode}: {score}", { mode: mode.label(), score });
  }
  return undefined;
}
