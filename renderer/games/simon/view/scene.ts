import type { Sprite, Texture } from "pixi.js";
import { arch, easeOut } from "../../../engine/drawing/motion";
import { box, fill, type Pen, placed, type Point, type Size } from "../../../engine/drawing/paint";
import { burst } from "../../../engine/drawing/particles";
import { Scene } from "../../../engine/drawing/scene";
import type { Pad, SimonMode } from "../rules/game";
import { columnOf, paintCircuitBoard, paintLedAndButton } from "./circuit-board";
import { padSides, paintBody, paintPad, tonesOf } from "./console";

/** The share of the field's shorter side that the console fills. screens.css uses the same. */
const fieldShare = 0.94;

export class SimonScene extends Scene {
  private pads: { dark: Sprite; lit: Sprite }[] = [];
  private confetti: Texture[] = [];
  private readonly litPads = new Set<Pad>();

  constructor(private readonly mode: SimonMode) {
    super();
  }

  protected build(size: Size): void {
    const scale = (Math.min(size.width, size.height) * fieldShare) / 1000;
    const isBoard = this.mode === "board";
    /** Cuts a square out of the console's picture. */
    const piece = ([x, y]: Point, side: number, paint: (pen: Pen) => void): Sprite => {
      const texture = this.bake(side * scale, side * scale, (pen, pixels) =>
        placed(pen, pixels / 2 - x * scale, pixels / 2 - y * scale, scale, () => paint(pen)),
      );
      return this.add(texture, size.width / 2 + x * scale, size.height / 2 + y * scale);
    };
    const pads: Pad[] = isBoard ? [0, 1, 2] : [0, 1, 2, 3];
    const padPiece = (pad: Pad, isLit: boolean): Sprite =>
      isBoard
        ? piece([columnOf(pad), 180], 420, (pen) => paintLedAndButton(pen, pad, isLit))
        : piece([padSides[pad][0] * 232, padSides[pad][1] * 232], isLit ? 640 : 490, (pen) =>
            paintPad(pen, pad, isLit),
          );

    piece([0, 0], 1060, isBoard ? paintCircuitBoard : paintBody);
    // Lit pads go on top, so that their glow falls on their neighbours.
    this.pads = pads
      .map((pad) => [pad, padPiece(pad, false)] as const)
      .map(([pad, dark]) => ({ dark, lit: padPiece(pad, true) }));
    this.pads.forEach(({ lit }, pad) => (lit.visible = this.litPads.has(pad as Pad)));
    this.confetti = pads.map((pad) =>
      this.bake(22 * scale, 22 * scale, (pen, side) => fill(pen, box(0, 0, side, side), tonesOf(pad)[2])),
    );
  }

  setLit(pad: Pad, isLit: boolean): void {
    if (isLit) this.litPads.add(pad);
    else this.litPads.delete(pad);
    const sprites = this.size && this.pads[pad];
    if (!sprites) return;
    const depth = this.mode === "board" ? 0 : 0.03;
    this.animate(pad, isLit ? 120 : 45, (share) => {
      sprites.lit.visible = isLit || share < 1;
      sprites.lit.alpha = isLit ? 1 : 1 - share;
      // The extra dip makes a second press of a pad that is still lit read as a second.
      const sunk = isLit ? easeOut(share) + arch(share) : 1 - share;
      for (const sprite of [sprites.dark, sprites.lit]) sprite.scale.set(1 - depth * sunk);
    });
  }

  celebrate(): void {
    if (!this.size) return;
    const { width, height } = this.size;
    burst(this, [width / 2, height / 2], {
      textures: this.confetti,
      count: 70,
      reach: height * 0.6,
      fall: height / 5,
      durationMs: 1700,
    });
  }
}
