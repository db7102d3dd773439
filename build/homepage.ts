import { spawnSync } from "node:child_process";

/** The web page of a git remote, without the user and token that it may hold. A local path has none. */
function pageOf(remote: string): string | undefined {
  const address = remote.replace(/^(?:[^@/:]+@)?([^@/:]{2,}):(?!\/\/)\/?/, "ssh://$1/");
  if (!/^(https?|ssh|git):\/\//.test(address) || !URL.canParse(address)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(address);
  const site = protocol.startsWith("http") ? origin : `https://${hostname}`;
  return site + pathname.replace(/(\.git)?\/*$/, "");
}

/** The project has no address of its own, so whoever builds it supplies one. */
export function findHomepage(): string | undefined {
  const given = process.env.TILTCADE_HOMEPAGE;
  if (given) {
    if (/^https?:\/\/\S+$/.test(given)) return given;
    throw new Error(`TILTCADE_HOMEPAGE must be an http or https address, not "${given}".`);
  }
  const { status, stdout } = spawnSync("git", ["config", "remote.origin.url"], { encoding: "utf8" });
  return status === 0 ? pageOf(stdout.trim()) : undefined;
}
