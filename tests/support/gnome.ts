import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./files";

const [schema, key] = ["org.gnome.settings-daemon.peripherals.touchscreen", "orientation-lock"];

/** The environment of a GNOME whose settings the real `gsettings` keeps in a scratch folder. */
export function scratchGnome() {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, "lock.gschema.xml"),
    `<schemalist><schema id="${schema}" path="/lock/">
      <key name="${key}" type="b"><default>false</default></key>
    </schema></schemalist>`,
  );
  execFileSync("glib-compile-schemas", [folder]);
  const env = {
    XDG_CURRENT_DESKTOP: "GNOME",
    XDG_CONFIG_HOME: folder,
    GSETTINGS_BACKEND: "keyfile",
    GSETTINGS_SCHEMA_DIR: folder,
  };
  const gsettings = (action, ...value) =>
    String(execFileSync("gsettings", [action, schema, key, ...value], { env: { ...process.env, ...env } }));
  return { env, isLocked: () => gsettings("get").trim() === "true", lock: () => gsettings("set", "true") };
}
