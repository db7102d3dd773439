import { at } from "../../../engine/rules/lists";
import { melody } from "../../../engine/sound/audio";
import type { Run, RunEvent } from "../rules/run";
import type { BallLook } from "./balls/ball-look";
import type { Look } from "./looks/look";
import { strengthOf } from "./moving/moving-parts";
import { tileViews } from "./toys/list";
import type { Answer } from "./toys/toy-view";

const confetti = ["#ff6650", "#ffdd55", "#7cc4f5", "#a9d873", "#ff9ecb"];
/** Each prize of a run rings a step higher on a five-note scale. */
const scale = [659, 784, 880, 1047, 1175, 1319];
const faintestKnock = 0.07;

function knock(
  strength: number,
  hertz: number,
  specks: readonly string[],
  voice: BallLook["voice"] = [],
): Answer | undefined {
  if (strength < faintestKnock) return undefined;
  return {
    sounds: [
      {
        wave: "sine",
        hertz: hertz * (1 + strength / 2),
        toHertz: hertz * 0.4,
        durationMs: 70 + strength * 90,
        volume: 0.12 + strength * 0.6,
      },
      { wave: "noise", hertz: 1800, durationMs: 50, volume: 0.03 + strength * 0.2 },
      ...voice.map((sound) => ({ ...sound, volume: (sound.volume ?? 0.3) * Math.sqrt(strength) })),
    ],
    specks: strength > 0.3 ? specks : undefined,
    jolt: strength,
  };
}

function fall({ pit }: Look): Answer {
  const whistle = { wave: "sine", hertz: 700, toHertz: 90, durationMs: 480, volume: 0.35 } as const;
  if (!pit.isWater) return { sounds: [whistle], jolt: 0.7 };
  return {
    sounds: [
      { wave: "noise", hertz: 2600, toHertz: 500, durationMs: 420, volume: 0.45 },
      { wave: "sine", hertz: 180, toHertz: 620, durationMs: 130, delayMs: 120, volume: 0.35 },
    ],
    specks: ["#ffffff", "#a8e6f5"],
    jolt: 0.7,
  };
}

export function answerTo(
  event: RunEvent,
  { ground, taken }: Run,
  look: Look,
  ball: BallLook,
): Answer | undefined {
  const note = at(scale, Math.max(0, Math.min(taken.length, scale.length) - 1));
  const chime = { wave: "triangle", durationMs: 240, volume: 0.22 } as const;
  switch (event.kind) {
    case "knock":
      return knock(strengthOf(event), 170, look.dust, ball.voice);
    case "clack":
      return knock(strengthOf(event), 720, []);
    case "land":
      return knock(0.35, 120, look.dust, ball.voice);
    case "toy":
      return tileViews.find(({ tiles }) => tiles.includes(ground.board.tiles.charAt(event.cell)))?.answer;
    case "apple":
      return {
        sounds: [
          { wave: "noise", hertz: 3200, toHertz: 1400, durationMs: 90, volume: 0.25 },
          { ...chime, hertz: note, delayMs: 40 },
        ],
        specks: ["#ff6650", "#fff2c8"],
      };
    case "key":
      return { sounds: melody([note * 1.5, note * 2], 70, chime), specks: ["#ffdd55"] };
    case "burrow":
    case "return":
    case "hop":
      return { sounds: [{ wave: "sine", hertz: 240, toHertz: 900, durationMs: 130 }] };
    case "fall":
      return fall(look);
    case "home":
      return { sounds: melody([523, 784, 1047], 70, chime), specks: confetti };
    case "finish":
      return {
        sounds: melody([523, 659, 784, 1047, 784, 1047, 1319], 75, { wave: "triangle", durationMs: 380 }),
        specks: confetti,
        jolt: 0.5,
      };
  }
}
