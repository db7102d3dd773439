import { processMb } from "./process-tree";

export const percentile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1];

/**
 * From starting the process until a press would be answered: the window has painted, the app's cards are up in their
 * own typefaces, and any long task that holds the page at that moment has ended.
 */
export async function startMs({ page, startedAt }, isApp) {
  const names = ["first-contentful-paint", ...(isApp ? ["first screen"] : [])];
  const readyAt = await page.evaluate(`(async () => {
    const times = () => ${JSON.stringify(names)}.map((name) => performance.getEntriesByName(name)[0]?.startTime);
    while (times().includes(undefined)) await new Promise((resolve) => setTimeout(resolve, 200));
    const tasks = new PerformanceObserver(() => {});
    tasks.observe({ type: "longtask", buffered: true });
    let ms = Math.max(...times());
    for (const { startTime, duration } of tasks.takeRecords())
      if (startTime <= ms) ms = Math.max(ms, startTime + duration);
    return performance.timeOrigin + ms;
  })()`);
  return readyAt - startedAt;
}

/** The proportional set size of every process, so that shared pages count once. */
export async function memoryMb({ browser }) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.reduce((total, { id }) => total + processMb(id), 0);
}

// The page's side is text, because the TypeScript runner rewrites functions in ways that a page cannot run.

export function framesPerSecond(page, forMs) {
  return page.evaluate(`new Promise((resolve) => {
    let frames = 0, start;
    requestAnimationFrame(function count(now) {
      start ??= now;
      if (now - start < ${forMs}) { frames++; requestAnimationFrame(count); } else resolve(frames * 1000 / (now - start));
    });
  })`);
}

/** Counts the frames that the app asks for and draws, and times each press. */
export function installProbes(page) {
  return page.evaluate(`{
    window.probe = { asked: 0, drawn: 0, presses: [] };
    const nextFrame = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (probe.asked++, nextFrame(draw));
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) { if (this.canvas.dataset.renderer) probe.drawn++; drawImage.apply(this, args); };
    probe.afterFrame = () => new Promise((resolve) => nextFrame(() => setTimeout(resolve)));
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, ({ timeStamp }) => {
      const drawn = probe.drawn;
      nextFrame(() => probe.presses.push({ isNextFrame: probe.drawn > drawn, ms: performance.now() - timeStamp }));
    });
    // A screen that has changed must fail the benchmark, not hang it.
    const until = async (isDone) => {
      for (const end = performance.now() + 20000; !isDone(); await probe.afterFrame())
        if (performance.now() > end) throw new Error("Stuck at " + location.hash + ": " + document.body.innerText);
    };
    probe.enter = async (game) => {
      const start = performance.now();
      document.querySelector('a[href="#/' + game + '"]').click();
      const play = () => [...document.querySelectorAll("button")].find((button) => /^Play(?!er)/.test(button.textContent));
      await until(play);
      let drawn = probe.drawn;
      play().click();
      await until(() => {
        [...document.querySelectorAll("dialog button")].find((button) => button.textContent === "Start anyway")?.click();
        // A start screen may draw too.
        if (!location.hash.includes("/play")) drawn = probe.drawn;
        return probe.drawn > drawn;
      });
      return performance.now() - start;
    };
    probe.showLevels = async (screen) => {
      const start = performance.now();
      location.hash = "/maze/" + screen;
      await until(() => document.querySelector(".my-levels li"));
      await probe.afterFrame();
      return performance.now() - start;
    };
    probe.leave = () => {
      location.hash = "/";
      return until(() => document.querySelector(".shelf"));
    };
  }`);
}

export async function audioStates(page) {
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send("Runtime.evaluate", { expression: "AudioContext.prototype" });
  const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: result.objectId });
  const states = await devtools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.map(({ state }) => state).join(); }",
  });
  await devtools.detach();
  return states.result.value;
}

export async function holdings(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const metrics = Object.fromEntries(
    (await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
  );
  const { result } = await devtools.send("Runtime.evaluate", { expression: "HTMLCanvasElement.prototype" });
  const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: result.objectId });
  const chunks = [];
  devtools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  const {
    nodes,
    snapshot: { meta },
  } = JSON.parse(chunks.join(""));
  let codeBytes = 0;
  for (let node = 0; node < nodes.length; node += meta.node_fields.length) {
    if (meta.node_types[0][nodes[node]] === "code")
      codeBytes += nodes[node + meta.node_fields.indexOf("self_size")];
  }
  await devtools.detach();
  // Every texture is a canvas.
  return {
    heap: metrics.JSHeapUsedSize / 1024,
    "heap without compiled code": (metrics.JSHeapUsedSize - codeBytes) / 1024,
    textures: Number(/\d+/.exec(objects.description)[0]),
    listeners: metrics.JSEventListeners,
  };
}
