import { once } from "node:events";
import { createServer } from "node:http";
import { readLevelFile } from "../electron/files";
import { readPageFile } from "../electron/page-files";

/** A browser keeps saves by address, so changing this port would hide them. */
export const defaultPort = 47311;

export async function serve(pageFolder: string, port: number, levelPath?: string): Promise<string> {
  const server = createServer(async (request, response) => {
    // A foreign Host header means another site has pointed its name at this machine.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) {
      response.writeHead(403).end();
      return;
    }
    const [path = "/"] = (request.url ?? "/").split("?");
    const { status, headers, body } = await readPageFile(pageFolder, path);
    const page = path === "/" && levelPath ? await withLevel(body.toString(), levelPath) : body;
    response.writeHead(status, headers).end(page);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address();
  // A browser that has kept the page for use offline asks the server only for an address that it does not know.
  const query = levelPath ? "?level" : "";
  return `http://127.0.0.1:${typeof address === "object" ? address?.port : port}/${query}`;
}

async function withLevel(html: string, levelPath: string): Promise<string> {
  const content = encodeURIComponent(JSON.stringify(await readLevelFile(levelPath)));
  return html.replace("</head>", `<meta name="opened-file" content="${content}"></head>`);
}
