import type { Game } from "../engine/game";
import { code } from "../games/code";
import { cycles } from "../games/cycles";
import { maze } from "../games/maze";
import { simon } from "../games/simon";

export const games: readonly Game[] = [maze, simon, code, cycles];
