import { Random } from "../../renderer/engine/rules/random";
import { Board } from "../../renderer/games/cycles/riders/expert/board";
import { Evaluation } from "../../renderer/games/cycles/riders/expert/evaluation";

const repeats = 200;

function thousandsASecond(board, evaluation) {
  const random = new Random("evaluation");
  const { width, height } = board;
  const isBorder = (cell) =>
    width < 94 && (cell < width || cell >= width * (height - 1) || (cell + 1) % width < 2);
  let [count, elapsedMs] = [0, 0];
  while (elapsedMs < 1500) {
    const walls = Uint8Array.from({ length: width * height }, (_, cell) =>
      Number(isBorder(cell) || random.chance(0.1)),
    );
    const [me, rival] = random.shuffled([...walls.keys()].filter((cell) => !walls[cell]));
    walls[me] = walls[rival] = 1;
    board.load(walls);
    const startMs = performance.now();
    // With a null window, as nearly all of a search's are.
    for (let repeat = 0; repeat < repeats; repeat++) evaluation.judge(me, rival, 0, 1);
    elapsedMs += performance.now() - startMs;
    count += repeats;
  }
  return count / elapsedMs;
}

for (const [width, height] of [
  [15, 15],
  [20, 20],
  [94, 54],
]) {
  const board = new Board(width, height);
  const thousands = thousandsASecond(board, new Evaluation(board));
  console.log(`${width}×${height}, a tenth walled: ${thousands.toFixed(1)} thousand evaluations a second`);
}
