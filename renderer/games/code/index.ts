import { bestScoreOf, type Game } from "../../engine/game";
import { range } from "../../engine/lists";
import { counted } from "../../engine/words";
import { controls } from "./controls";
import { type CodeMode, guessLimitOf } from "./rules/game";
import { codeSaves, options } from "./saves";
import "./theme.css";

const describe = (guesses: number): string => counted(guesses, "guess", "guesses");

export const code: Game = {
  id: "code",
  title: "Solve the Code",
  tagline: "Four digits open the vault",
  modes: [
    { id: "classic", label: "Classic", about: "Ten guesses, with a clue for every digit", describe },
    { id: "expert", label: "Expert", about: "Four guesses, always enough if you are perfect", describe },
    {
      id: "pegs",
      label: "Pegs",
      about: "Digits 1 to 6. The clue says how many are right, but not which",
      describe,
    },
  ],
  controls,
  saves: codeSaves,
  ownFormats: [options.format],
  best: () => bestScoreOf(code),
  charts: () =>
    code.modes.map(({ id, label }) => ({
      title: `${label}: wins by guesses`,
      bars: range(guessLimitOf(id as CodeMode)).map((index) => [
        String(index + 1),
        codeSaves.recordOf(id).spread[index + 1] ?? 0,
      ]),
    })),
  dailyMode: "classic",
  loadCover: () => import("./view/door"),
  load: () => import("./screens/routes"),
};
