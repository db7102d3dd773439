import { createContext } from "preact";
import type { Game } from "./contract";

/** Every game of the arcade, which the shell provides. */
export const ArcadeGames = createContext<readonly Game[]>([]);
