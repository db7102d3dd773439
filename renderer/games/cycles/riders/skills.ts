import type { Direction } from "../../../engine/rules/direction";
import type { Level } from "../rules/setup";
import { byEye, byRoom, bySearch, byTerritory, type Steering, type View } from "./steering";

/** The chances, at each cell, of noticing a shot that would hit and of seeing where a rival could shoot. */
interface Reflexes {
  aim: number;
  wariness: number;
}

export interface Skill {
  steering: Steering;
  /** A duellist plans close combat some cells ahead. The others only react. */
  combat: Reflexes | "duel";
  /** The chance, at each cell, of noticing a bullet. */
  alertness: number;
  /** What a step towards the pick-up is worth, against the steering's values. */
  greed: number;
  blastsWayOut: boolean;
  /** How much it likes a direction for its own sake, against the steering's values. This is what gives a rival a style. */
  liking?: (view: View, way: Direction) => number;
  /** If it boosts without need: how many free cells it must see ahead to do so. */
  boostsAt?: number;
  /** The chance, at each cell, of steering as a beginner does. A beginner then just rides on. */
  lapse?: number;
  /** How often its search may look at the clock before it stops anyway. */
  thoughts?: number;
}

export const skills: Record<Level, Skill> = {
  easy: {
    steering: byEye,
    combat: { aim: 0.08, wariness: 0 },
    alertness: 0.3,
    greed: 6,
    blastsWayOut: false,
  },
  medium: {
    steering: byRoom,
    combat: { aim: 0.1, wariness: 0 },
    alertness: 0.4,
    greed: 5,
    blastsWayOut: true,
  },
  hard: {
    steering: byTerritory(1),
    combat: { aim: 0.2, wariness: 0.1 },
    alertness: 0.7,
    greed: 12,
    blastsWayOut: true,
  },
  expert: { steering: bySearch, combat: "duel", alertness: 1, greed: 25, blastsWayOut: true },
};
