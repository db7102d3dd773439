import { code } from "../games/code";
import { cycles } from "../games/cycles";
import { maze } from "../games/maze";
import { roll } from "../games/roll";
import { simon } from "../games/simon";
import type { Game } from "../ui/game/contract";

export const games: readonly Game[] = [roll, maze, simon, code, cycles];
