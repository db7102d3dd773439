import { code } from "../games/code";
import { cycles } from "../games/cycles";
import { maze } from "../games/maze";
import { simon } from "../games/simon";
import type { Game } from "../ui/game/contract";

export const games: readonly Game[] = [maze, simon, code, cycles];
