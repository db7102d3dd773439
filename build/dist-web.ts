import { cp, rm } from "node:fs/promises";

const site = "release/web";

await rm(site, { recursive: true, force: true });
await cp("dist/renderer", site, { recursive: true });
await cp("dist/licences", `${site}/licences`, { recursive: true });
console.log(`The site is in ${site}. Copy it to any folder of an HTTPS host.`);
