import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const tool = (name, args, input) =>
  spawnSync(process.execPath, ["--import", "tsx", `cli/tools/${name}.ts`, ...args], {
    input,
    encoding: "utf8",
  });
const board = "5 4\n#####\n#1 ##\n###2#\n#####\n";

test("the bot answers each board, whatever its line endings, and exits at the end of input", () => {
  const { stdout, status } = tool(
    "cycles-bot",
    ["--ms", "20"],
    `\uFEFF${board}\n${board.replaceAll("\n", "\r\n")}2 2\n1#\n 2\n`,
  );
  expect([stdout, status]).toEqual(["2\n2\n3\n", 0]);
});

test.each([
  ["five four\n", "width height"],
  ["999 999\n", "at most"],
  ["2 1\n1 \n", 'needs a "1" and a "2"'],
])("the bot refuses %j", (input, message) => {
  expect(tool("cycles-bot", [], input)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test("the referee scores a match, and a program that dies forfeits", () => {
  const bot = "node --import tsx cli/tools/cycles-bot.ts --ms 5";
  const { stdout } = tool("cycles-referee", ["--games", "2", "--size", "8", bot, "node --version"]);
  expect(stdout).toMatch(/A: 100\.0 %.*2 won.*\nA .* 0 forfeits\nB .* 2 forfeits/);
});

test.each([["--help"], ["--size", "4", "a", "b"], ["a"]])(
  "the referee answers %s with its usage",
  (...args) => {
    expect(tool("cycles-referee", args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Usage: .*\n$/),
    });
  },
);
