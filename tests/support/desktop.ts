import { _electron, test as base, expect } from "@playwright/test";
import { scratchFolder } from "./files";
import { watchErrors } from "./page";

/** `launch` starts the real app. Launches within one test share their saves, in `home`. */
export const test = base.extend({
  async home({}, use) {
    base.skip(Boolean(process.env.TILTCADE_TEST_SKIP_DESKTOP), process.env.TILTCADE_TEST_SKIP_DESKTOP);
    await use(scratchFolder());
  },
  async launch({ home }, use) {
    const launched = [];
    await use(async (args = [], env = {}) => {
      const app = await _electron.launch({
        args: [".", ...args, `--user-data-dir=${home}`],
        // No test may find this machine's sensor, or change its rotation lock.
        env: { ...process.env, XDG_CURRENT_DESKTOP: "", TILTCADE_IIO_ROOT: scratchFolder(), ...env },
      });
      const page = await app.firstWindow();
      launched.push({ app, errors: watchErrors(page) });
      await page.waitForSelector("main");
      return { app, page };
    });
    for (const { app } of launched) await app.close().catch(() => {});
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
