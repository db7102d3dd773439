import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { Random } from "../../renderer/engine/rules/random";
import { percentile } from "./probes";
import { treeMb } from "./process-tree";

const minutes = 30;
const limitMb = 3000;

const games = ["maze/roll", "maze", "simon", "code", "cycles"];
const keys =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Space Escape Tab Backspace q w a s e c z y r h l 1 2 5 0".split(
    " ",
  );
const routes =
  "daily trophies household records records/code settings settings/players simon/challenges cycles/career cycles/together maze/editor maze/map maze/mine maze/roll/map maze/roll/cup maze/replay/campaign/last".split(
    " ",
  );
const sizes = [
  { width: 640, height: 480 },
  { width: 800, height: 1280 },
  { width: 1280, height: 800 },
  { width: 1000, height: 1000 },
];

/** Without one on the PATH, Playwright takes its own. */
export function installedChromium() {
  const { stdout } = spawnSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  return String(stdout).trim() || undefined;
}

/** The page is never loaded again, since that would give back what has piled up. */
async function actAtRandom(page, random) {
  const { width, height } = page.viewportSize();
  const [x, y] = [random.below(width), random.between(70, height - 1)];
  const goTo = (route) => page.evaluate(`location.hash = "/${route}"`);
  const draw = random.below(100);
  if (draw < 64) await page.keyboard.press(random.pick(keys));
  else if (draw < 78) await page.mouse.click(x, y);
  else if (draw < 88) await page.touchscreen.tap(x, y);
  else if (draw < 91) await page.setViewportSize(random.pick(sizes));
  else if (draw < 94) await goTo(random.pick(["", ...routes]));
  else {
    await goTo(random.pick(games));
    await page
      .locator(".go .button:first-child")
      .click({ timeout: 1000 })
      .catch(() => {});
  }
}

/** With whatever garbage has not been collected yet. */
async function holdingsOf(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  const of = (wanted) => metrics.find(({ name }) => name === wanted).value;
  return {
    "heap, MB": Math.round(of("JSHeapUsedSize") / 1e6),
    nodes: of("Nodes"),
    listeners: of("JSEventListeners"),
    "audio nodes": of("AudioHandlers"),
  };
}

/**
 * Random input on every screen, in the installed Chromium: short fixed patterns show no growth, and neither does the
 * page's heap. Resolves to the median memory of each minute, and to the last reading if that passed the limit.
 */
export async function soak() {
  const server = spawn(process.execPath, ["dist/cli/tiltcade.cjs", "--web", "--port", "0"]);
  const [address] = /http\S+/.exec(await once(server.stdout, "data"));
  const running = await chromium.launchServer({ executablePath: installedChromium(), host: "127.0.0.1" });
  const samples = Array.from({ length: minutes }, () => []);
  const startMs = performance.now();
  const minute = () => Math.floor((performance.now() - startMs) / 60_000);
  let stoppedAtMb;
  const watch = setInterval(() => {
    const mb = treeMb(running.process().pid);
    samples[minute()]?.push(mb);
    if (mb < limitMb) return;
    stoppedAtMb = mb;
    void running.kill();
  }, 1000);

  let [actions, inGames] = [0, 0];
  const holdings = [];
  try {
    const browser = await chromium.connect(running.wsEndpoint());
    const page = await browser.newPage({ viewport: sizes[2], hasTouch: true, acceptDownloads: false });
    page.on("filechooser", () => {});
    await page.goto(address);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    for (const random = new Random("soak"); minute() < minutes; actions++) {
      if (holdings.length <= minute()) holdings.push(await holdingsOf(devtools));
      await actAtRandom(page, random);
      if (page.url().endsWith("/play")) inGames++;
    }
  } catch (error) {
    if (stoppedAtMb === undefined) throw error;
  } finally {
    clearInterval(watch);
    server.kill();
    await running.kill();
  }
  const byMinute = samples.filter(({ length }) => length > 0).map((readings) => percentile(readings, 0.5));
  console.table(byMinute.map((mb, index) => ({ "all processes, MB": Math.round(mb), ...holdings[index] })));
  console.log(`Soak: ${actions} actions, ${inGames} in games.`);
  return { byMinute, stoppedAtMb };
}
