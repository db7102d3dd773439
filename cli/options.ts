import { parseArgs } from "node:util";
import { defaultPort } from "./web-server";

export const usage = `Usage: tiltcade [FILE.maze] [--web] [--port N]

  FILE.maze   go straight into this Hedgehog Maze level
  --web       serve the arcade to a browser on 127.0.0.1
  --port N    the port for --web (${defaultPort}); browser saves belong to the address
  --version   print the version`;

const known = {
  web: { type: "boolean" },
  port: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

const highestPort = 65535;

export interface Options {
  web: boolean;
  help: boolean;
  version: boolean;
  port: number;
  levelPath?: string;
}

function refuse(cause: string): never {
  throw new Error(`${cause}\n\n${usage}`);
}

function portIn(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= highestPort) return Number(text);
  return refuse(`--port takes a whole number from 0 to ${highestPort}, not "${text}"`);
}

/** Throws an error that gives the cause and the usage. Node's strict mode would word these for programmers. */
export function readOptions(args: string[]): Options {
  const { values, positionals, tokens } = parseArgs({ args, options: known, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(known, name)) refuse(`there is no option "${rawName}"`);
    if (name === "port" && value === undefined) refuse("--port needs a number");
    if (name !== "port" && value !== undefined) refuse(`${rawName} takes no value`);
  }
  if (positionals.length > 1) refuse("give one level file at a time");
  return {
    web: Boolean(values.web),
    help: Boolean(values.help),
    version: Boolean(values.version),
    port: portIn(String(values.port ?? defaultPort)),
    levelPath: positionals[0],
  };
}
