import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { Setting } from "./setting";

export function ComfortSettings(): JSX.Element {
  const volumes: [number, string][] = [
    [0, i18n.t("Off")],
    [0.25, i18n.t("Quiet")],
    [0.5, i18n.t("Medium")],
    [0.8, i18n.t("Loud")],
    [1, i18n.t("Full")],
  ];
  return (
    <div class="sheet stack">
      <Setting name="effectsVolume" label={i18n.t("Effects")} options={volumes} />
      <Setting name="musicVolume" label={i18n.t("Music")} options={volumes} />
      <Setting
        name="palette"
        label={i18n.t("Colours")}
        options={[
          ["standard", i18n.t("Standard")],
          ["colour-blind", i18n.t("Colour-blind")],
          ["high-contrast", i18n.t("High contrast")],
        ]}
      />
      <Setting
        name="motion"
        label={i18n.t("Motion")}
        options={[
          ["system", i18n.t("As the system")],
          ["reduced", i18n.t("Reduced")],
          ["full", i18n.t({ id: "motion.full", message: "Full" })],
        ]}
      />
      <Setting
        name="textScale"
        label={i18n.t("Text")}
        options={[
          [1, i18n.t("Normal")],
          [1.15, i18n.t("Large")],
          [1.3, i18n.t("Largest")],
        ]}
      />
      <Setting
        name="gameSpeed"
        label={i18n.t("Game speed")}
        options={[
          [1, i18n.t("Normal")],
          [0.75, i18n.t("Slower")],
          [0.5, i18n.t("Half")],
        ]}
      />
    </div>
  );
}
