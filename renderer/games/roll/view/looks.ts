import { box, circle, fill, line, type Pen, placed, stroke } from "../../../engine/drawing/paint";
import { palette } from "../../../engine/players/settings";
import { at, range } from "../../../engine/rules/lists";
import { type Crayon, drawn, outlined, pencil } from "../../../levels/art/crayon";

/** Paints inside a cell from 0 to 100. `variant` is a small number that makes cells differ. */
type Doodle = (pen: Pen, variant: number) => void;

/** How one set of courses is drawn. */
export interface Look {
  paper: string;
  squares: string;
  wall: Crayon;
  hasLeafyWalls?: boolean;
  /** The lip, the side and the depth. */
  pit: readonly [string, string, string];
  /** How much of a pit's far side shows, and what hangs on it. */
  cliff?: { height: number; paint: Doodle };
  blocks: readonly Crayon[];
  onFloor: Doodle;
  onWall: Doodle;
  onBlock: Doodle;
  inPit: Doodle;
}

const draw = (pen: Pen, path: string, ink: string, width = 3): void => drawn(pen, path, ink, width);
const patch = (pen: Pen, path: Path2D, ink: string): void => outlined(pen, path, ink, 2);

/** Somewhere near the middle of the cell. */
function scattered(pen: Pen, variant: number, paint: () => void): void {
  placed(pen, 36 + ((variant * 37) % 29), 36 + ((variant * 53) % 23), 1, paint, ((variant % 3) - 1) * 0.25);
}

const sparkle = "M-9 0H9M-4.5-8L4.5 8M4.5-8L-4.5 8";

const garden: Look = {
  paper: "#fffcf0",
  squares: "#cfe0ea",
  wall: ["#9fd36a", "#4f9438"],
  hasLeafyWalls: true,
  pit: ["#c9b394", "#6b5340", "#231c22"],
  blocks: [
    ["#d3cfc8", "#8d8880"],
    ["#dcd3c2", "#958a76"],
  ],
  onFloor: (pen, variant) =>
    scattered(pen, variant, () => draw(pen, "M-5 10L-11-3M0 10V-8M5 10L12-2", "#b4d49a")),
  onWall(pen, variant) {
    scattered(pen, variant, () => {
      draw(pen, "M-24-2q7 11 15 2M2 16q8 9 16-1M0-18q8 9 16-1", "#3f7f2e");
      if (variant > 1) return;
      for (const petal of range(5))
        fill(
          pen,
          circle(Math.cos(petal * 1.257) * 9, Math.sin(petal * 1.257) * 9, 6.5),
          variant ? "#ffb3c7" : "#fff",
        );
      fill(pen, circle(0, 0, 5), "#f5b91e");
    });
  },
  onBlock: (pen, variant) =>
    draw(pen, variant % 2 ? "M58 76l4-18l16-6" : "M24 34l16 8l4 16M40 42l14-6", pencil, 2),
  inPit() {},
};

const workshop: Look = {
  paper: "#fbe9c6",
  squares: "#f0d8ab",
  wall: ["#d9985a", "#a5622c"],
  pit: ["#e3bd84", "#8a5a2c", "#24180f"],
  blocks: [
    ["#f0705c", "#b8382a"],
    ["#62b0ec", "#2a6cb0"],
    ["#ffd64f", "#d09a12"],
    ["#7fcb72", "#3d8a3a"],
  ],
  onFloor: (pen, variant) =>
    scattered(pen, variant, () => draw(pen, "M-30 0q30-16 60 0q-30 14-60 0M-8 0h16", "#e6c690", 2.5)),
  onWall(pen, variant) {
    draw(
      pen,
      `M0 24q50 ${variant * 4 - 10} 100 0M0 48q50 ${8 - variant * 3} 100 0M0 70q50 6 100 0`,
      "#a5622c88",
      2.5,
    );
    if (variant > 1) return;
    patch(pen, circle(50, 42, 10), "#e8dcc0");
    draw(pen, variant ? "M44 36l12 12" : "M43 45l14-6", pencil, 2.5);
  },
  onBlock(pen, variant) {
    const shapes = [
      circle(50, 43, 19),
      line(
        [
          [50, 22],
          [71, 60],
          [29, 60],
        ],
        true,
      ),
      box(33, 26, 34, 34, 4),
    ];
    patch(pen, at(shapes, variant % 3), "#fff8e6");
  },
  inPit() {},
};

const seaside: Look = {
  paper: "#fff3cf",
  squares: "#f4e2b0",
  wall: ["#efc274", "#bd8a38"],
  pit: ["#ffffff", "#5fc4e0", "#1f83b8"],
  blocks: [
    ["#f58c74", "#c4503a"],
    ["#f7f1e4", "#b8aa90"],
  ],
  onFloor: (pen, variant) =>
    scattered(pen, variant, () => draw(pen, "M-22-6q8-7 16 0t16 0M-10 10q8-7 16 0t16 0", "#e8cd8c")),
  onWall(pen, variant) {
    for (const grain of range(9))
      fill(pen, circle(12 + ((grain * 29 + variant * 17) % 77), 12 + ((grain * 47) % 62), 2), "#a87628");
    scattered(pen, variant, () => {
      if (variant === 0)
        patch(pen, new Path2D("M0-18L5-6L18-5L8 4L11 17L0 10L-11 17L-8 4L-18-5L-5-6Z"), "#ff8266");
      if (variant === 1)
        patch(pen, new Path2D("M0 13L-16-3Q-12-16 0-16T16-3ZM0 13L-6-14M0 13L6-14"), "#ffe9ef");
    });
  },
  onBlock(pen) {
    stroke(pen, circle(50, 43, 20), pencil, 17);
    stroke(pen, circle(50, 43, 20), "#fff", 13);
    draw(pen, "M50 20v6M50 60v6M27 43h6M67 43h6", "#e0402e", 9);
  },
  inPit: (pen, variant) =>
    scattered(pen, variant, () => draw(pen, "M-24 0q6 10 16 0q8 10 16 0q8 10 16 0", "#bfeaf7", 3.5)),
};

const tunnels: Look = {
  paper: "#ecd9bd",
  squares: "#dfc8a6",
  wall: ["#6d5468", "#403044"],
  pit: ["#b8977a", "#4d3546", "#130d1a"],
  blocks: [
    ["#8fe0d6", "#359a96"],
    ["#c9a6f2", "#8156bd"],
  ],
  onFloor: (pen, variant) =>
    scattered(pen, variant, () => [-8, 7].forEach((x) => fill(pen, circle(x, x / 2, 5, 3.5), "#cdb28c"))),
  onWall(pen, variant) {
    scattered(pen, variant, () => {
      if (variant === 0) {
        fill(pen, circle(0, 0, 25), "#c9ff9a26");
        patch(pen, box(-4, -2, 8, 18, 3), "#f4f0d8");
        patch(pen, new Path2D("M-16 0Q-14-17 0-17T16 0Z"), "#c2f57e");
      } else if (variant < 3) draw(pen, "M-26-18q18 4 22 20t20 16M-5 0q10-8 24-8", "#b3937c", 3.5);
      else fill(pen, circle(0, 0, 9, 6), "#8c7488");
    });
  },
  onBlock: (pen) => draw(pen, "M8 8L32 30H68L92 8M32 30V58H68V30M32 58L8 80M68 58L92 80", "#ffffffb0"),
  inPit: (pen, variant) =>
    scattered(
      pen,
      variant,
      () => variant === 0 && [-6, 6].forEach((x) => fill(pen, circle(x, 8, 3, 4), "#ffe27a")),
    ),
};

const peak: Look = {
  paper: "#fbfdff",
  squares: "#dbe8f6",
  wall: ["#b5dcf5", "#5d9fce"],
  pit: ["#ffffff", "#4a5f94", "#0d1230"],
  // A pale, thin side would read as the lit top of a dark wall.
  cliff: {
    height: 48,
    paint(pen, variant) {
      for (const icicle of range(4)) {
        const length = 30 + ((icicle * 19 + variant * 11) % 37);
        patch(pen, new Path2D(`M${icicle * 25} 0l12.5 ${length}l12.5 ${-length}Z`), "#e6f4ff");
      }
    },
  },
  blocks: [["#9aa3b8", "#5d6680"]],
  onFloor: (pen, variant) => scattered(pen, variant, () => draw(pen, sparkle, "#c3d9ef", 2.5)),
  onWall: (pen) => draw(pen, "M0 2H100M0 50H100M28 2V50M76 50V100M42 14h18M12 62h14", "#ffffffd0", 3.5),
  onBlock: (pen) =>
    patch(pen, new Path2D("M0 0H100V34q-10 18-22 2q-14 22-28 2q-14 18-26 0q-12 14-24-4Z"), "#fff"),
  inPit: (pen, variant) =>
    // Fir trees, far below.
    scattered(pen, variant, () => {
      if (variant < 2) fill(pen, new Path2D("M0 8L7 20H3L10 32H-10L-3 20H-7Z"), "#2c4670");
    }),
};

const plain: Look = {
  paper: "#fff",
  squares: "#bbb",
  wall: ["#0b7a36", "#000000"],
  pit: ["#e02010", "#000", "#000"],
  blocks: [["#777777", "#000000"]],
  onFloor() {},
  onWall() {},
  onBlock() {},
  inPit() {},
};

export function lookOf(set: number): Look {
  return palette.peek() === "high-contrast" ? plain : at([garden, workshop, seaside, tunnels, peak], set);
}
