import type { Game } from "../engine/game";
import { maze } from "./maze";

export const games: readonly Game[] = [maze];
