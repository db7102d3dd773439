import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { range } from "../../../engine/lists";
import type { ScreenProps } from "../../../ui/game/contract";
import { ModePicker } from "../../../ui/game/mode-picker";
import { StartScreen } from "../../../ui/game/start-screen";
import { Stepper } from "../../../ui/widgets/choice";
import { levelName, riderName } from "../narration";
import { cyclesModes, type CyclesSetup, levels, modeText, targets } from "../rules/setup";
import { options } from "../saves";
import { paintCover } from "../view/cover";
import { colourOf } from "../view/neon";
import { helpFor } from "./help";

type Seat = CyclesSetup["seats"][number] | "nobody";

function seatOptions(seat: number): [Seat, string][] {
  const kinds: [Seat, string][] = [
    ["person", i18n.t("Person")],
    ...levels.map((level): [Seat, string] => [level, i18n.t("{level} CPU", { level: levelName(level) })]),
  ];
  return seat >= 2 ? [["nobody", i18n.t("Nobody")], ...kinds] : kinds;
}

export function MenuScreen({ game }: ScreenProps<CyclesSetup>): JSX.Element {
  const { mode, seats, size, speed, arena, target } = options.value;
  const setSeat = (seat: number, kind: Seat): void => {
    const next: Seat[] = [...seats];
    next[Math.min(seat, seats.length)] = kind;
    options.patch({ seats: next.filter((each) => each !== "nobody") });
  };

  return (
    <StartScreen
      game={game}
      help={helpFor({ mode, seats })}
      onPlay={() => void game.startFresh(modeText(options.value))}
    >
      <ModePicker
        game={game}
        cards={cyclesModes.map((id) => ({ id, paint: paintCover }))}
        value={mode}
        onChange={(value) => options.patch({ mode: value })}
      />
      <div class="steppers">
        {range(4).map((seat) => (
          <div key={seat} style={{ "--line": colourOf(seat) }}>
            <Stepper<Seat>
              label={riderName(seat)}
              options={seatOptions(seat)}
              value={seats[seat] ?? "nobody"}
              onChange={(kind) => setSeat(seat, kind)}
            />
          </div>
        ))}
      </div>
      <div class="steppers">
        <Stepper
          label={i18n.t("Arena")}
          options={[
            ["open", i18n.t({ id: "arena.open", message: "Open" })],
            ["pillars", i18n.t("Pillars")],
            ["cross", i18n.t("Cross")],
            ["fortress", i18n.t("Fortress")],
            ["rubble", i18n.t("Rubble")],
          ]}
          value={arena}
          onChange={(value) => options.patch({ arena: value })}
        />
        <Stepper
          label={i18n.t("Size")}
          options={[
            ["small", i18n.t("Small")],
            ["medium", i18n.t("Medium")],
            ["large", i18n.t("Large")],
          ]}
          value={size}
          onChange={(value) => options.patch({ size: value })}
        />
        <Stepper
          label={i18n.t("Speed")}
          options={[
            ["slow", i18n.t("Slow")],
            ["normal", i18n.t("Normal")],
            ["fast", i18n.t("Fast")],
          ]}
          value={speed}
          onChange={(value) => options.patch({ speed: value })}
        />
        <Stepper
          label={i18n.t("First to")}
          options={targets.map((each) => [each, String(each)] as const)}
          value={target}
          onChange={(value) => options.patch({ target: value })}
        />
      </div>
    </StartScreen>
  );
}
