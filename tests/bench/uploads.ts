import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { asIfGpu, claimRealGpu } from "../support/gpu";
import { busyCourseId } from "./busy-course";
import { installGpuCounter } from "./gpu-counter";
import { openId, rows } from "./harness";
import { installedChromium } from "./soak";

/** Each game's ID, the status at which steady play starts, and keys to press a quarter of a second apart. */
const plays = [
  ["cycles:arcade-small-fast-open-3-expert-expert-expert-expert:a", "Go", "x x x x x x x x"],
  [
    "cycles:arcade-large-normal-open-3-person-person:a",
    "Go",
    "w ArrowDown d e . ArrowLeft s ArrowUp d x x x",
  ],
  ["maze:campaign:1-04", "moves left", "ArrowRight x z ArrowDown x z ArrowLeft x z ArrowUp x z"],
  [busyCourseId, "", "ArrowRight ".repeat(18).trim()],
  ["simon:classic:a", "Your turn", "w x x x x x x x x x x x"],
  ["code:classic:a", "guesses left", "1 2 3 4 Enter x x 5 6 7 8 Enter x x"],
];

/** The page's clock is moved by hand, so that a slow machine still draws sixty frames for each second of play. */
async function measureGame(page, [id, ready, keys]) {
  await page.addInitScript(claimRealGpu);
  // Nobody looks at the picture, and software WebGL would take a second over each frame.
  await page.addInitScript("WebGL2RenderingContext.prototype.drawElements = () => {}");
  const counter = await installGpuCounter(page);
  await page.clock.install();
  await page.reload();
  await openId(page, id);
  await page.clock.pauseAt((await page.evaluate("Date.now()")) + 5000);
  // The scene is laid out by a real frame, and the next one uploads all that it has painted.
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  await page.clock.runFor(100);
  while (!(await page.getByRole("status").textContent()).includes(ready)) await page.clock.runFor(100);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptMs = async () =>
    1000 *
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const scriptBefore = await scriptMs();
  const frames = await counter.uploadsDuring(async () => {
    for (const key of keys.split(" ")) {
      await page.keyboard.down(key);
      await page.clock.runFor(250);
      await page.keyboard.up(key);
    }
  });
  const mean = frames.reduce((total, mb) => total + mb, 0) / frames.length;
  rows.push({
    what: id.slice(0, 24),
    "MB a frame": +mean.toFixed(3),
    largest: +Math.max(...frames).toFixed(2),
    "frames over 1 MB": `${frames.filter((mb) => mb > 1).length} of ${frames.length}`,
    "textures, MB": Math.round(await counter.textureMb()),
    "main thread, ms a frame": +(((await scriptMs()) - scriptBefore) / frames.length).toFixed(1),
    target: "< 1 MB, 256 MB, 4 ms",
  });
}

/** What steady play sends to the GPU at 2880×1920. */
export async function measureUploads() {
  const server = spawn(process.execPath, ["dist/cli/tiltcade.cjs", "--web", "--port", "0"]);
  try {
    const [address] = /http\S+/.exec(String(await once(server.stdout, "data")));
    const browser = await chromium.launch({ executablePath: installedChromium(), args: asIfGpu });
    for (const play of plays) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 960 }, deviceScaleFactor: 2 });
      await page.goto(address);
      await measureGame(page, play);
      await page.close();
    }
    await browser.close();
  } finally {
    server.kill();
  }
}
