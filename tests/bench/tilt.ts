import { measureMoves } from "./tilt/moves";
import { measureRolling } from "./tilt/rolling";
import { measureTakingUp } from "./tilt/taking-up";

const seed = process.argv[2] ?? "hands";
measureMoves(seed);
measureTakingUp(seed);
measureRolling(seed);
