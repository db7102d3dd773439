import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { scratchFile, spiral } from "./support/files";

const maze = (...args) =>
  spawnSync(process.execPath, ["--import", "tsx", "cli/tools/maze.ts", ...args], { encoding: "utf8" });

test("solve prints a JSON line for each file, solvable or not", () => {
  const { stdout, status } = maze("solve", scratchFile("a.maze", spiral), scratchFile("b.maze", "PWGW"));
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { moves: 4, solution: "RDLU", shortestSolutions: 1 },
    { moves: null, solution: null, shortestSolutions: 0 },
  ]);
  expect(status).toBe(0);
});

test("solve names the cause of each refusal and still solves the rest", () => {
  const files = [
    scratchFile("a.maze", "P?G"),
    scratchFile("b.maze", ".".repeat(65_537)),
    "missing.maze",
    scratchFile("c.maze", "PG"),
  ];
  const { stdout, stderr, status } = maze("solve", ...files);
  expect(stderr).toMatch(/line 1, column 2: unknown tile.*\n.*64 KiB\n.*no such file/);
  expect(JSON.parse(stdout).moves).toBe(1);
  expect(status).toBe(1);
});

test("generate prints a level that solve accepts, the same however the seed is typed", () => {
  const { stdout } = maze("generate", "--seed", "Owl ", "--difficulty", "medium");
  expect(maze("generate", "--seed", "owl", "--difficulty", "Medium").stdout).toBe(stdout);
  expect(JSON.parse(maze("solve", scratchFile("a.maze", stdout)).stdout).shortestSolutions).toBe(1);
  expect(maze("generate", "--difficulty", "silly")).toMatchObject({ status: 1, stdout: "" });
});
