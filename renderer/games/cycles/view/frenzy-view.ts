import { Container, Sprite, type Texture } from "pixi.js";
import type { BoardFit } from "../../../engine/drawing/board-fit";
import { box, fill, type Pen } from "../../../engine/drawing/paint";
import type { Scene } from "../../../engine/drawing/scene";
import { at, range } from "../../../engine/rules/lists";
import { ringsClosed } from "../rules/frenzy";
import { giftKinds, type Round } from "../rules/round";
import { paintGift } from "./neon";
import { sounds } from "./sounds";

/** The next ring glows for this long before it closes. */
const warningTicks = 45;

/** Frenzy's gifts and closing walls. */
export class FrenzyView {
  private readonly gifts: Container<Sprite>;
  private readonly giftTextures: Texture[];
  private readonly walls: Sprite[];
  private readonly edges: Sprite[];
  private shown: Partial<{ gifts: Round["gifts"]; closed: number; next: number }> = {};

  /** `neon` bakes a picture whose size is in cells. */
  constructor(
    private readonly scene: Scene,
    private readonly fit: BoardFit,
    neon: (across: number, down: number, paint: (pen: Pen) => void) => Texture,
  ) {
    const sides = (colour: string): Sprite[] => {
      const texture = scene.bake(8, 8, (pen) => fill(pen, box(0, 0, 8, 8), colour));
      return range(4).map(() => scene.root.addChild(new Sprite(texture)));
    };
    this.walls = sides("#3d0f3a");
    this.edges = sides("#ff4f7a");
    this.giftTextures = giftKinds.map((kind) => neon(4.4, 4.4, (pen) => paintGift(pen, kind)));
    this.gifts = scene.root.addChild(new Container<Sprite>());
  }

  show(round: Round): void {
    const { gifts } = round;
    const [closed, next] = [ringsClosed(round), ringsClosed(round, warningTicks)];
    const before = this.shown;
    this.shown = { gifts, closed, next };
    if (
      gifts.length !== before.gifts?.length ||
      gifts.some((gift, index) => gift !== before.gifts?.[index])
    ) {
      for (const sprite of this.gifts.removeChildren()) sprite.destroy();
      for (const { kind, cell } of gifts)
        this.scene.add(
          at(this.giftTextures, giftKinds.indexOf(kind)),
          ...this.fit.centreOf(cell),
          this.gifts,
        );
    }
    if (closed === before.closed && next === before.next) return;
    if (closed - 1 === before.closed) sounds.closing();
    this.frame(this.walls, 0, closed && closed + 1);
    this.frame(this.edges, closed + 0.8, next && (next > closed ? closed + 2 : closed + 1));
    for (const edge of this.edges) edge.alpha = next > closed ? 0.45 : 1;
  }

  /** Lays four bars between two depths, in cells from the arena's edge. */
  private frame(bars: Sprite[], from: number, to: number): void {
    const { left, top, columns, rows, cellSize } = this.fit;
    const depth = Math.min(to, Math.min(columns, rows) / 2);
    const boxes = [
      [from, from, columns - from, depth],
      [from, rows - depth, columns - from, rows - from],
      [from, depth, depth, rows - depth],
      [columns - depth, depth, columns - from, rows - depth],
    ];
    bars.forEach((bar, side) => {
      const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = at(boxes, side).map((cells) => Math.round(cells * cellSize));
      bar.visible = x1 > x0 && y1 > y0;
      bar.position.set(left + x0, top + y0);
      bar.setSize(Math.max(1, x1 - x0), Math.max(1, y1 - y0));
    });
  }
}
