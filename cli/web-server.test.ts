import { get } from "node:http";
import { expect, test } from "vitest";
import { serve } from "./web-server";

test("the page is refused to a request made under another site's name", async () => {
  const address = await serve("renderer", 0);
  const statusUnder = (host) =>
    new Promise((resolve) =>
      get(address, { headers: { host } }, (reply) => resolve(reply.resume().statusCode)),
    );
  expect(await statusUnder("localhost")).toBe(200);
  expect(await statusUnder("localhost.example")).toBe(403);
});
