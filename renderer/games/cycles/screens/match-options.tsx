import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import { type Game, modeOf } from "../../../ui/game/contract";
import { Button } from "../../../ui/widgets/button";
import { Choice, Stepper } from "../../../ui/widgets/choice";
import { Dialog } from "../../../ui/widgets/dialog";
import { riderName } from "../controls";
import { describeStabilisers, levelName } from "../narration";
import { openModes } from "../rules/modes";
import { arenas, type CyclesOptions, levels, type SeatKind, targets } from "../rules/setup";
import { type MatchOptions, options } from "../saves";

interface OptionsProps {
  chosen: MatchOptions;
  onChange: (changes: Partial<MatchOptions>) => void;
}

export function seatChoices(): [SeatKind, string][] {
  return [
    ["nobody", i18n.t("Nobody")],
    ["person", i18n.t("Person")],
    ...levels.map((level): [SeatKind, string] => [level, i18n.t("{level} CPU", { level: levelName(level) })]),
  ];
}

export function ModeChoice({ game, chosen, onChange }: OptionsProps & { game: Game }): JSX.Element {
  return (
    <Choice
      label={i18n.t("Mode")}
      options={openModes.map((mode) => [mode, modeOf(game, mode)?.label() ?? mode] as const)}
      value={chosen.mode}
      onChange={(mode) => onChange({ mode })}
    />
  );
}

export function StabiliserSwitch({
  seat,
  chosen: { stabilised = [] },
  onChange,
}: OptionsProps & { seat: number }): JSX.Element {
  const isOn = stabilised.some((each) => each === seat);
  const toggled = ([0, 1, 2, 3] as const).filter((each) => stabilised.includes(each) !== (each === seat));
  return (
    <Button
      aria-label={i18n.t("Stabilisers for {rider}", { rider: riderName(seat) })}
      aria-pressed={isOn}
      onClick={() => onChange({ stabilised: toggled })}
    >
      {i18n.t("Stabilisers")}
    </Button>
  );
}

function arenaNames(): Record<CyclesOptions["arena"], string> {
  return {
    open: i18n.t({ id: "arena.open", message: "Open" }),
    pillars: i18n.t("Pillars"),
    cross: i18n.t("Cross"),
    fortress: i18n.t("Fortress"),
    rubble: i18n.t("Rubble"),
    lanes: i18n.t("Lanes"),
    island: i18n.t("Island"),
    corners: i18n.t("Corners"),
    dots: i18n.t("Dots"),
    gates: i18n.t("Gates"),
    stairs: i18n.t("Stairs"),
    ring: i18n.t("Ring"),
  };
}

/** The dialog of a match's options. `children` come first. */
export function OptionsDialog({
  chosen,
  onChange,
  onClose,
  children,
}: OptionsProps & { onClose: () => void; children?: ComponentChildren }): JSX.Element {
  const { twoKeys, zones } = options.value;
  return (
    <Dialog title={i18n.t("Options")} onClose={onClose}>
      <div class="stack">
        {children}
        <div class="steppers">
          <Stepper
            label={i18n.t("Arena")}
            options={arenas.map((arena) => [arena, arenaNames()[arena]] as const)}
            value={chosen.arena}
            onChange={(arena) => onChange({ arena })}
          />
          <Stepper
            label={i18n.t("Size")}
            options={[
              ["small", i18n.t("Small")],
              ["medium", i18n.t("Medium")],
              ["large", i18n.t("Large")],
            ]}
            value={chosen.size}
            onChange={(size) => onChange({ size })}
          />
          <Stepper
            label={i18n.t("Speed")}
            options={[
              ["slow", i18n.t("Slow")],
              ["normal", i18n.t("Normal")],
              ["fast", i18n.t("Fast")],
            ]}
            value={chosen.speed}
            onChange={(speed) => onChange({ speed })}
          />
          <Stepper
            label={i18n.t("First to")}
            options={targets.map((each) => [each, String(each)] as const)}
            value={chosen.target}
            onChange={(target) => onChange({ target })}
          />
        </div>
        <Choice
          label={i18n.t("Keys")}
          options={[
            [false, i18n.t("Four directions")],
            [true, i18n.t("Left and right")],
          ]}
          value={twoKeys}
          onChange={(value) => options.patch({ twoKeys: value })}
        />
        <Choice
          label={i18n.t("Shared touch")}
          options={[
            [false, i18n.t("Four directions")],
            [true, i18n.t("Left and right")],
          ]}
          value={zones}
          onChange={(value) => options.patch({ zones: value })}
        />
        <p class="muted">{describeStabilisers()}</p>
      </div>
    </Dialog>
  );
}
