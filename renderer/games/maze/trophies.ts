import { i18n } from "@lingui/core";
import type { Trophy } from "../../engine/results/trophies";
import type { Direction } from "../../engine/rules/direction";
import { range } from "../../engine/rules/lists";
import type { SaveReader } from "../../engine/saves/format";
import type { MazeState } from "./rules/game";
import type { MazeSetup } from "./rules/setup";
import { progress } from "./saves";
import { isFinished, worldOf } from "./worlds";

const atPar = (read: SaveReader): string[] =>
  Object.entries(read(progress.format)).flatMap(([id, { stars }]) => (stars === 3 ? id : []));
const trailsFinished = (read: SaveReader): number =>
  range(9).filter((world) => isFinished(world, read(progress.format))).length;

export const trophies: Trophy<MazeSetup, MazeState, Direction>[] = [
  {
    id: "first-flag",
    title: () => i18n.t("First flag"),
    about: () => i18n.t("Solve a level of the campaign."),
    drawing: "M8 20V3l11 4-11 4M3 21q5-5 10 0",
    standing: (read) => Object.keys(read(progress.format)).length,
  },
  {
    id: "world-at-par",
    title: () => i18n.t("Not a step wasted"),
    about: () => i18n.t("Get three stars on twelve levels of one world."),
    drawing:
      "M12 2l1.8 3.7 4 .6-2.9 2.8.7 4L12 11.2l-3.6 1.9.7-4-2.9-2.8 4-.6zM5 14v6M2 17h6M19 14v6M16 17h6M9 21h6",
    goal: 12,
    standing: (read) =>
      Math.max(...range(9).map((world) => atPar(read).filter((id) => worldOf(id) === world).length)),
  },
  {
    id: "well-dressed",
    title: () => i18n.t("Well dressed"),
    about: () => i18n.t("Finish the trails of five worlds."),
    drawing: "M2 17q10 5 20 0l-5-1V5q-5-2-10 0v11zM7 13q5 2 10 0",
    goal: 5,
    standing: trailsFinished,
  },
  {
    id: "home",
    title: () => i18n.t("Snug at last"),
    about: () => i18n.t("Bring the twins home for the winter."),
    drawing: "M2 20a10 11 0 0120 0zM7 20v-3a3 3 0 016 0v3M16 10V6h3v6M17 15v.1M18 3q1-1 3-1",
    standing: (read) => Number(isFinished(8, read(progress.format))),
  },
  {
    id: "tilt-alone",
    title: () => i18n.t("Look, no hands"),
    about: () => i18n.t("Solve a level by tilt alone."),
    drawing: "M2 11l19 6-1 3-19-6zM11 4a4 4 0 100 8 4 4 0 000-8M18 6l3 2-2 3",
    reached: ({ won, notes }) => won && notes?.join() === "tilt",
  },
  {
    id: "last-move",
    title: () => i18n.t("By a whisker"),
    about: () => i18n.t("Reach the flag on the very last move."),
    drawing: "M6 3h12M6 21h12M7 3c0 7 10 11 10 18M17 3c0 7-10 11-10 18M10 19h4",
    reached: ({ won }, { movesLeft }) => won && movesLeft === 0,
  },
  {
    id: "second-wind",
    title: () => i18n.t("Second wind"),
    about: () => i18n.t("Step back out of a lost level, and then solve it."),
    drawing: "M8 22V4M16 22V4M8 8h8M8 13h8M8 18h8M2 15h3M19 15h3",
    reached: ({ won, countedTimeMs }) => won && countedTimeMs !== undefined,
  },
  {
    id: "photo-finish",
    title: () => i18n.t("Hand in hand"),
    about: () => i18n.t("Bring both twins to their flags in one move."),
    drawing: "M8 21L5 4l7 2-6 4M16 21l3-17-7 2 6 4M6 21h12",
    reached: ({ won }, { puzzle, move }) =>
      won && puzzle.hedgehogCount > 1 && move && [0, 1].every((twin) => !puzzle.isHome(move.from, twin)),
  },
  {
    id: "expert-par",
    title: () => i18n.t("Pathfinder"),
    about: () => i18n.t("Solve an expert Endless level at par, with no hint."),
    drawing: "M12 2a10 10 0 100 20 10 10 0 000-20M16 8l-2.5 5.5L8 16l2.5-5.5z",
    standing: (_read, recordOf) => Number(recordOf("expert").best?.score === 0),
  },
  {
    id: "gardener",
    title: () => i18n.t("Head gardener"),
    about: () => i18n.t("Draw a level that needs eight moves, and solve it from My levels."),
    drawing: "M6 10h10v10H6zM16 16l5-8 2 1M6 12C0 10 1 19 6 18M8 10c0-5 6-5 6 0",
    goal: 8,
    reached: ({ won, setup }) =>
      won && setup.mode === "board" && setup.origin === "mine" ? (setup.par ?? 0) : 0,
  },
];
