import { range } from "../../renderer/engine/rules/lists";
import { Random } from "../../renderer/engine/rules/random";
import { courseFaultOf } from "../../renderer/games/roll/rules/faults";
import { inputOf } from "../../renderer/games/roll/rules/tilt-input";
import { boardOf, isOnBorder, withTile } from "../../renderer/levels/board/board";

/** Rows whose every tile comes from its column and row. */
export const painted = (width, height, tileAt) =>
  range(height).map((y) =>
    range(width)
      .map((x) => tileAt(x, y))
      .join(""),
  );

/** Blots of `patches` and then each of `things`, with whatever cannot work taken out again. Half are fenced in. */
export function randomCourse(seed, { width, height, patches, things }) {
  const random = new Random(String(seed));
  const tiles = Array(width * height).fill(".");
  const blot = (cell, symbol, reach) => {
    for (let y = -3; y <= 3; y++)
      for (let x = -3; x <= 3; x++)
        if (x * x + y * y <= reach) tiles[(cell + y * width + x + 4 * tiles.length) % tiles.length] = symbol;
  };
  for (const symbol of patches) {
    const [cell, stride] = [random.below(tiles.length), random.pick([1, width, width + 1, width - 1])];
    const reach = random.pick([0, 0, 0, 1, 2]);
    for (const step of range(random.between(1, 6))) blot(cell + step * stride, symbol, reach);
  }
  const isFenced = random.chance(0.5);
  const free = new Set(
    range(tiles.length).filter((cell) => !isFenced || !isOnBorder({ width, height }, cell)),
  );
  const places = random.shuffled([...free]).slice(0, things.length);
  for (const [index, cell] of places.entries()) {
    if (things[index] === "T") blot(cell, ".", 5);
    if (things[index] === "R") for (const step of range(3)) blot(cell + step, "X", 0);
  }
  for (const [index, cell] of places.entries()) tiles[cell] = things[index];
  let board = boardOf(
    painted(width, height, (x, y) => (free.has(y * width + x) ? tiles[y * width + x] : "B")),
  );
  for (let fault; (fault = courseFaultOf(board, 2));) board = withTile(board, fault.cell, ".");
  return board;
}

/** One input for each step, each held for up to a second. */
export function randomInputs(seed, steps) {
  const random = new Random(`tilts ${seed}`);
  const inputs = [];
  while (inputs.length < steps) {
    const [x, y] = [0, 1].map(() => (random.chance(0.2) ? 0 : random.between(-20, 20)));
    inputs.push(...Array(random.between(1, 120)).fill(inputOf({ x, y })));
  }
  return inputs.slice(0, steps);
}

/** The largest board, with 200 toys, three hoglets and four conkers. */
export const busiestCourse = (seed) =>
  randomCourse(seed, {
    width: 64,
    height: 64,
    patches: "BBBBXXMIHUW>".repeat(10),
    things: `PPPGLLLLKKKKDD11${"TRNNNJJCCSZO".repeat(19)}`,
  });

export function fenced(...rows) {
  const hedge = "B".repeat(rows[0].length + 2);
  return [hedge, ...rows.map((row) => `B${row}B`), hedge];
}

const drawn = (text) => fenced(...text.trim().split(/\s+/));

/** None can be won without its toy, and the name says how. */
export const toyPuzzles = {
  "waits for a raft": drawn(`
    ...XXXXXXX...
    P..XXXXXXR..G
    ...XXXXXXX...`),
  "changes rafts on an island": drawn(`
    P..XXRX..XX
    ...XXXX..XX
    XXXXXXXXXXX
    XXXXXXXXRXX
    XXXXXXXXXXX
    XXXXXXX...G`),
  "takes a chain of springs": drawn(`
    ......XXXXXXXXXXX....
    P....JXXXJXXXJXXX...G
    ......XXXXXXXXXXX....`),
  "takes a run-up for a long jump": drawn(`
    ............XXXXX....
    .........P.JXXXXX...G
    ............XXXXX....`),
  "goes back to a far switch": drawn(`
    S...........B....B..
    .......B.........Z.G
    .......B....B..P.B..`),
  "presses two switches in turn": drawn(`
    P.S.Z...............
    BBBBBBBBBBBBBBBBBBM.
    .MMMMMMM............
    .BBBBBBBBBBBBBBBBBBB
    ..Z.G.BBBBBBBBBBBBBB
    .BBBBBBBBBBBBBBBBBBB
    SBBBBBBBBBBBBBBBBBBB`),
  "leaves a conker on a switch that is too far from its gate": drawn(`
    P.....BBBBBBBBBBBBBB
    ..L...MMMMMMMMMMMZ.G
    BBBBSBBBBBBBBBBBBBBB`),
  "lets one hoglet fetch the key for another": drawn(`
    P...D....B...
    ....B.G..P...
    ....B....B..K`),
  "plugs two pits": drawn(`
    ..L...WWW..WWW..
    ...P...X....X..G
    .L....WWW..WWW..`),
  "rolls a conker on to a switch": drawn(`
    P......Z...G
    .......B....
    BBBBBBBBBBBB
    SB....BBBBBB
    .B..L.BBBBBB
    ......BBBBBB`),
  "plugs a pit with a conker": drawn(`
    ......WWW...
    ...P...X...G
    ......WWW...
    .L....WWW...`),
  "crosses crumbling bridges": drawn(`
    P..CCCCCCCXX
    ...XXXXXXCXX
    XXXXXXXXXCXX
    G..CCCCCCCXX`),
  "saves a crumbling bridge for the way back": drawn(`
    P..CCCCC...
    ...XXXXX..K
    ...CCCCC...
    BDBBBBBBBBB
    .G.BBBBBBBB`),
  "slips past windmills": drawn(`
    XXXXXXXXXXXXXXXX
    ................
    P....T....T....G
    ................
    XXXXXXXXXXXXXXXX`),
  "steers on ice": drawn(`
    PIIIIIIIIIIX
    IIIIIIIIIIIX
    XXXXXXXXXIIX
    XXXXXXXXXIIX
    GIIIIIIIIIIX
    XXXXXXXXXXXX`),
  "gets through bumpers": drawn(`
    ...N...N...N..
    P....N...N...G
    ...N...N...N..`),
  "brings three hoglets home": drawn(`
    P...B....B..P
    ....B.X..B...
    .......G.....
    .XX.B....B.X.
    P...B....B...`),
  "lets one hoglet open the gate for another": drawn(`
    P...Z....B...
    ....B.G..P...
    ....B....B..S`),
  "fetches four keys": drawn(`
    K....B....K
    ..X..B..X..
    .....P.....
    ..X.BDB.X..
    K...BGB...K`),
};
