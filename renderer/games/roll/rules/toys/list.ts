import type { Toy } from "../toybox/toy";
import { bumper } from "./bumper";
import { conker } from "./conker";
import { crumbling } from "./crumbling";
import { ice } from "./ice";
import { prizes } from "./prizes";
import { raft } from "./raft";
import { rescue } from "./rescue";
import { spring } from "./spring";
import { timedGate } from "./timed-gate";
import { windmill } from "./windmill";

/** Where two meet, the earlier acts first, so a new toy goes last. */
export const toys: readonly Toy[] = [
  prizes,
  bumper,
  windmill,
  timedGate,
  spring,
  raft,
  crumbling,
  conker,
  ice,
  rescue,
];
