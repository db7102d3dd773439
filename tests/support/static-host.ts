import { once } from "node:events";
import { createServer } from "node:http";
import { readPageFile } from "../../electron/page-files";

const folder = "/family/arcade";

/** The built site in a sub-folder of a host that knows nothing of it. `change` may rewrite any file on its way. */
export async function staticHost(change = (_path, body) => body) {
  const server = createServer(async ({ url }, response) => {
    if (!url.startsWith(`${folder}/`)) return response.writeHead(404).end();
    const path = url.slice(folder.length);
    const { status, headers, body } = await readPageFile("dist/renderer", path);
    response
      .writeHead(status, { "Content-Type": headers["Content-Type"] ?? "text/plain" })
      .end(change(path, body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}${folder}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
