import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { i18n } from "@lingui/core";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "./support/files";

/** Lints some files as if they lay in the project. */
function lint(files) {
  const folder = scratchFolder();
  cpSync(".oxlintrc.json", join(folder, ".oxlintrc.json"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(folder, path, ".."), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return spawnSync(process.execPath, [join(process.cwd(), "node_modules/oxlint/bin/oxlint")], {
    cwd: folder,
    encoding: "utf8",
  });
}

const importing = (path) => `import { b } from "${path}";\nexport const a = b;\n`;

test("the linter accepts imports down the layers and within a game", () => {
  const files = {
    "renderer/ui/a.ts": importing("../engine/b"),
    "renderer/games/new/a.ts": importing("../../levels/b"),
    "renderer/games/new/view/a.ts": importing("../rules/b"),
    "renderer/games/new/rules/toys/a.ts": importing("../b"),
  };
  expect(lint(files).status).toBe(0);
});

test.each([
  ["renderer/engine/a.ts", "../input/b"],
  ["renderer/input/a.ts", "../ui/b"],
  ["renderer/ui/game/a.ts", "../../games/maze/b"],
  ["renderer/games/maze/a.ts", "../../shell/b"],
  ["renderer/levels/editor/a.ts", "../../games/roll/b"],
  ["renderer/ui/a.ts", "../levels/b"],
  ["renderer/games/maze/a.ts", "../simon/b"],
  ["renderer/games/new/a.ts", "../newer/b"],
  ["renderer/games/new/a.ts", "../../games/newer/b"],
  ["renderer/games/new/view/a.ts", "../../newer/b"],
  ["renderer/games/new/view/toys/a.ts", "../../../newer/b"],
  ["renderer/games/new/rules/a.ts", "../../newer/rules/b"],
  ["renderer/games/new/rules/toys/a.ts", "../../view/b"],
  ["renderer/games/new/rules/toys/a.ts", "../../b"],
  ["renderer/games/maze/rules/a.ts", "@lingui/core"],
  ["renderer/shell/a.ts", "../games/maze"],
  ["cli/a.ts", "../build/b"],
])("the linter refuses that %s imports %s", (file, path) => {
  expect(lint({ [file]: importing(path) })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("no-restricted-imports"),
  });
});

test.each(["", "toybox/", "toys/", "hare/"])("the linter refuses Math.sin in Roll's rules/%s", (folder) => {
  const files = { [`renderer/games/roll/rules/${folder}a.ts`]: "export const a = Math.sin(1);\n" };
  expect(lint(files)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("no-restricted-properties"),
  });
});

test("the linter refuses a circle", () => {
  const files = {
    "renderer/ui/a.ts": importing("./b"),
    "renderer/ui/b.ts": 'import { a } from "./a";\nexport const b = a;\n',
  };
  expect(lint(files)).toMatchObject({ status: 1, stdout: expect.stringContaining("no-cycle") });
});

test("importing a module does nothing: each loads with no page, no saves and no language, and starts no timer", async () => {
  // Pixi looks at the navigator as it loads.
  vi.stubGlobal("navigator", { userAgent: "" });
  await import("pixi.js");
  const modules = Object.values(
    import.meta.glob(["../renderer/**/*.{ts,tsx}", "!**/{*.test,main,worker}.ts"]),
  );
  const spies = [
    vi.spyOn(i18n, "t"),
    vi.spyOn(globalThis, "setInterval"),
    vi.spyOn(globalThis, "setTimeout"),
  ];
  for (const load of modules) await load();
  expect(modules.length).toBeGreaterThan(100);
  expect(spies.map(({ mock }) => mock.calls)).toEqual([[], [], []]);
});
