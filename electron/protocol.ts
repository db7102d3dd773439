import { join } from "node:path";
import { app, protocol } from "electron";
import type { FirstAnswers } from "./contract";
import { readPageFile } from "./page-files";

const devServer = app.isPackaged ? "" : app.commandLine.getSwitchValue("dev-server");

export const pageAddress = devServer || "app://tiltcade/";

/** Must run before the app is ready. Sensors need a secure context. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: "app", privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(firstAnswers: Promise<FirstAnswers>): void {
  // After a reload they would be out of date.
  const unsent = [firstAnswers];
  protocol.handle("app", async (request) => {
    const { pathname } = new URL(request.url);
    const { body, ...init } = await readPageFile(join(__dirname, "../renderer"), pathname);
    const answers = pathname === "/" && (await unsent.pop());
    return new Response(answers ? withAnswers(body.toString(), answers) : body, init);
  });
}

function withAnswers(html: string, answers: FirstAnswers): string {
  // With no "<" left in it, no player's text can end the element.
  const json = JSON.stringify(answers).replaceAll("<", "\\u003c");
  return html.replace(
    "</head>",
    (end) => `<script type="application/json" id="first-answers">${json}</script>${end}`,
  );
}
