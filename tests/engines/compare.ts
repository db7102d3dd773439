import { deepStrictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { build } from "vite";
import { readPageFile } from "../../electron/page-files";
import released from "../fixtures/roll-released.json";
import toys from "../fixtures/roll-toys.json";
import { scratchFolder } from "../support/files";

// Needs Debian's chromium, firefox-esr and webkit2gtk-driver, and a display.

const site = scratchFolder();
await build({
  configFile: "vite.config.ts",
  root: "tests/engines",
  logLevel: "error",
  build: { outDir: site },
});
const server = createServer(async (request, response) => {
  if (request.method === "POST") server.emit("endings", await json(request));
  const { status, headers, body } = await readPageFile(site, request.url);
  response.writeHead(status, { "Content-Type": headers["Content-Type"] ?? "text/plain" }).end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = server.address();
const url = `http://127.0.0.1:${port}/`;

/** In a process group of its own, so that its helpers end with it. */
const run = (program, ...args) => spawn(program, args, { stdio: "ignore", detached: true });

async function driveWebKit() {
  const call = async (path, body) => {
    const reply = await fetch(`http://127.0.0.1:${port + 1}${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    return (await reply.json()).value;
  };
  await delay(3000);
  const { sessionId } = await call("/session", { capabilities: {} });
  await call(`/session/${sessionId}/url`, { url });
}

const engines = {
  Chromium: () => run("chromium", "--headless", "--no-sandbox", `--user-data-dir=${scratchFolder()}`, url),
  Firefox: () => run("firefox-esr", "--headless", "--profile", scratchFolder(), url),
  WebKit() {
    driveWebKit().catch((error) => server.emit("error", error));
    return run("WebKitWebDriver", `--port=${port + 1}`);
  },
};

const pinned = {
  rules1: Object.values(released).map(({ digest }) => digest),
  rules2: Object.values(toys.runs).map(({ end }) => end),
};
for (const [name, open] of Object.entries(engines)) {
  const browser = open();
  const [endings] = await once(server, "endings", { signal: AbortSignal.timeout(300_000) }).finally(() =>
    process.kill(-Number(browser.pid)),
  );
  // Light Cycles is held to the first engine's endings.
  pinned.cycles ??= endings.cycles;
  deepStrictEqual(endings, pinned, `${name} ends a pinned game differently`);
  const { rules1, rules2, cycles } = endings;
  console.log(
    `${name}: ${rules1.length} runs under Roll's rules 1, ${rules2.length} under rules 2 and ${cycles.length} matches agree`,
  );
}
process.exit();
