import { i18n } from "@lingui/core";
import * as v from "valibot";
import { Save } from "../../engine/saves/save";
import { type Calibration, isSquare } from "./calibration";

const direction = v.picklist([0, 1, 2, 3]);

/** By screen angle. They describe the hardware, so every player shares them. */
export const calibrations = new Save<Record<string, Calibration>>("device", {
  name: "calibrations",
  label: () => i18n.t("Tilt calibration"),
  schema: v.record(
    v.string(),
    v.pipe(
      v.object({ right: direction, down: direction }),
      v.check((each) => isSquare(each)),
    ),
  ),
  empty: {},
});
