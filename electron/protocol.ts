import { join } from "node:path";
import { app, protocol } from "electron";
import { readPageFile } from "./page-files";

const devServer = app.isPackaged ? "" : app.commandLine.getSwitchValue("dev-server");

export const pageAddress = devServer || "app://tiltcade/";

/** Must run before the app is ready. Sensors need a secure context. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: "app", privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(): void {
  protocol.handle("app", async (request) => {
    const { body, ...init } = await readPageFile(
      join(__dirname, "../renderer"),
      new URL(request.url).pathname,
    );
    return new Response(body, init);
  });
}
