import type { Game } from "../engine/game";
import { code } from "./code";
import { cycles } from "./cycles";
import { maze } from "./maze";
import { simon } from "./simon";

export const games: readonly Game[] = [maze, simon, code, cycles];
