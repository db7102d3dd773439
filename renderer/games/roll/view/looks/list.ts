import { palette } from "../../../../engine/players/settings";
import { at } from "../../../../engine/rules/lists";
import { garden } from "./garden";
import type { Look } from "./look";
import { peak } from "./peak";
import { seaside } from "./seaside";
import { tunnels } from "./tunnels";
import { workshop } from "./workshop";

const plain: Look = {
  floor: { colour: "#fff" },
  sun: [255, 255, 255],
  shade: [0, 0, 0],
  wall: { colour: "#0b6a30" },
  wallSide: ["#000000", "#000000"],
  blocks: [["#777777", "#000000"]],
  pit: { lip: "#e02010", side: ["#000000", "#000000"], bottom: { colour: "#000" } },
  dust: ["#000"],
  rumbleHertz: 110,
};

export function lookOf(set: number): Look {
  return palette.peek() === "high-contrast" ? plain : at([garden, workshop, seaside, tunnels, peak], set);
}
