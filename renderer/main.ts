import { startArcade } from "./shell/arcade";
import { games } from "./shell/games";

void startArcade(games);
