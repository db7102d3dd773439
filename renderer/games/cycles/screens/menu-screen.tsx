import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cycles } from "..";
import { freshSeed } from "../../../engine/game-id";
import { capitalised } from "../../../engine/words";
import { ModePicker } from "../../../ui/game/mode-picker";
import { StartScreen } from "../../../ui/game/start-screen";
import { Stepper } from "../../../ui/widgets/choice";
import { riderNames } from "../narration";
import { arenas, type CyclesSetup, levels, targets } from "../rules/setup";
import { cyclesSaves, options } from "../saves";
import { colourOf } from "../view/neon";
import { helpFor } from "./help";

type Seat = CyclesSetup["seats"][number];

const named = <Value extends string | number>(values: readonly Value[]): [Value, string][] =>
  values.map((value) => [value, capitalised(String(value))]);

export function MenuScreen(): JSX.Element {
  const [mode, setMode] = useState<CyclesSetup["mode"]>("arcade");
  const { seats, size, speed, arena, target } = options.value;
  const seatOptions = (seat: number): [Seat | "nobody", string][] => [
    ...(seat >= 2 ? named(["nobody"] as const) : []),
    ["person", "Person"],
    ...levels.map((level): [Seat, string] => [level, `${capitalised(level)} CPU`]),
  ];
  const setSeat = (seat: number, kind: Seat | "nobody"): void => {
    const next: (Seat | "nobody")[] = [...seats];
    next[Math.min(seat, seats.length)] = kind;
    options.patch({ seats: next.filter((each) => each !== "nobody") });
  };

  return (
    <StartScreen
      game={cycles}
      help={helpFor({ mode, seats })}
      onPlay={() => cyclesSaves.begin({ mode, seed: freshSeed(), ...options.value })}
    >
      <ModePicker game={cycles} value={mode} onChange={setMode} />
      <div class="steppers">
        {riderNames.map((name, seat) => (
          <div key={name} style={{ "--line": colourOf(seat) }}>
            <Stepper<Seat | "nobody">
              label={name}
              options={seatOptions(seat)}
              value={seats[seat] ?? "nobody"}
              onChange={(kind) => setSeat(seat, kind)}
            />
          </div>
        ))}
      </div>
      <div class="steppers">
        <Stepper
          label="Arena"
          options={named(arenas)}
          value={arena}
          onChange={(value) => options.patch({ arena: value })}
        />
        <Stepper
          label="Size"
          options={named(["small", "medium", "large"] as const)}
          value={size}
          onChange={(value) => options.patch({ size: value })}
        />
        <Stepper
          label="Speed"
          options={named(["slow", "normal", "fast"] as const)}
          value={speed}
          onChange={(value) => options.patch({ speed: value })}
        />
        <Stepper
          label="First to"
          options={named(targets)}
          value={target}
          onChange={(value) => options.patch({ target: value })}
        />
      </div>
    </StartScreen>
  );
}
