import { Container, type Sprite, type Texture } from "pixi.js";
import { arch, easeOut, mix } from "../../../engine/drawing/motion";
import {
  box,
  circle,
  fill,
  fullTurn,
  type Painter,
  type Pen,
  placed,
  type Point,
  type Size,
  stroke,
} from "../../../engine/drawing/paint";
import { burst } from "../../../engine/drawing/particles";
import { Scene } from "../../../engine/drawing/scene";
import { reducedMotion } from "../../../engine/players/settings";
import { at } from "../../../engine/rules/lists";
import { modeLooks } from "../modes";
import type { Layout, Pad } from "../rules/challenges";
import type { SimonMode } from "../rules/modes";
import { paintCross, tonesOf } from "./console";
import { haloPicture } from "./halo";
import { sounds } from "./sounds";
import { type ToyDrawing, toyDrawings } from "./toys";

/** The share of the field's shorter side that the console fills. face.css uses the same. */
const fieldShare = 0.94;
const rearrangeMs = 420;

interface Face {
  /** Its origin is the console's centre. */
  root: Container;
  pads: Map<Pad, { dark: Sprite; lit: Sprite; cross: Sprite }>;
}

export class SimonScene extends Scene {
  private face: Face | undefined;
  private halo: Sprite | undefined;
  private completed = 0;
  private scale = 1;
  private confetti: Texture[] = [];

  private readonly litPads = new Set<Pad>();
  private readonly toy: ToyDrawing;

  constructor(
    private readonly mode: SimonMode,
    private arrangement: Layout,
  ) {
    super();
    this.toy = toyDrawings[modeLooks[mode].toy];
  }

  protected build({ width, height }: Size): void {
    this.scale = (Math.min(width, height) * fieldShare) / 1000;

    if (this.toy.hasHalo) this.halo = this.addBackdrop({ width, height }, this.haloNow());
    this.add(this.picture("body", [0, 0], 1060, this.toy.paintBody), width / 2, height / 2);
    this.face = {
      root: this.root.addChild(new Container({ x: Math.round(width / 2), y: Math.round(height / 2) })),
      pads: new Map(),
    };
    this.layPads(this.face);
    this.confetti = this.arrangement.map((pad) =>
      this.bake(22 * this.scale, 22 * this.scale, (pen, side) =>
        fill(pen, box(0, 0, side, side), tonesOf(pad)[2]),
      ),
    );
  }

  setLit(pad: Pad, isLit: boolean, isCrossed = false): void {
    if (isLit) this.litPads.add(pad);
    else this.litPads.delete(pad);
    const sprites = this.size && this.face?.pads.get(pad);
    if (!sprites) return;
    sprites.cross.visible = isCrossed;
    this.animate(pad, isLit ? 120 : 45, (share) => {
      sprites.lit.visible = isLit || share < 1;
      sprites.lit.alpha = isLit ? 1 : 1 - share;
      // The extra dip shows a second press on a pad that is still lit.
      const sunk = isLit ? easeOut(share) + arch(share) : 1 - share;
      for (const sprite of [sprites.dark, sprites.lit]) sprite.scale.set(1 - this.toy.pressDepth * sunk);
    });
  }

  showProgress(completed: number): void {
    const { halo, size } = this;
    if (completed === this.completed) return;
    this.completed = completed;
    if (halo && size) this.rebake(halo.texture, this.haloNow());
  }

  /** Two pads cross over to each other's places, or else the whole face turns. */
  arrange(layout: Layout): void {
    const [before, { face }] = [this.arrangement, this];
    const moved = layout.filter((pad, place) => pad !== before[place]);
    this.arrangement = layout;
    if (!face || !this.size || moved.length === 0) return;
    const from = new Map(moved.map((pad) => [pad, face.pads.get(pad)?.dark.position.clone()]));
    this.layPads(face);
    sounds.whirl();
    if (reducedMotion.value) return;
    if (moved.length > 2)
      return this.animate(
        "turn",
        rearrangeMs,
        (share) => (face.root.rotation = ((easeOut(share) - 1) * fullTurn) / 4),
      );
    for (const [pad, old] of from) {
      const { dark } = face.pads.get(pad) ?? {};
      const goal = dark?.position.clone();
      if (!dark || !goal || !old) continue;
      this.animate(`swap ${pad}`, rearrangeMs, (share) => {
        dark.position.set(mix(old.x, goal.x, easeOut(share)), mix(old.y, goal.y, easeOut(share)));
        dark.scale.set(mix(0.4, 1, share ** 2));
      });
    }
  }

  /** Rings of light spread from the rim. */
  ripple(rings: number): void {
    const { face } = this;
    if (!face || !this.size || reducedMotion.value) return;
    const texture = this.picture("ring", [0, 0], 1040, (pen) =>
      stroke(pen, circle(0, 0, 500), "#ffe033", 14),
    );
    const ring = this.add(texture, face.root.x, face.root.y);
    const spread = (share: number): void => {
      ring.scale.set(1 + 0.25 * easeOut(share));
      ring.alpha = 1 - share;
    };
    this.animate(ring, 650, spread, () => ring.destroy());
    this.throwConfetti(rings * 8, 650);
  }

  celebrate(): void {
    this.throwConfetti(70, 1700);
    const { face } = this;
    if (!face || !this.toy.dancesOnWin || reducedMotion.value) return;
    // The animals dance. Their pads stay lit, so that nothing flashes.
    const dance = (share: number): void =>
      face.pads.forEach(({ lit }, pad) => {
        lit.visible = share < 1;
        lit.alpha = 1;
        lit.rotation = Math.sin(share * 28 + pad * Math.PI) * 0.07 * arch(share);
        lit.scale.set(1 + Math.abs(Math.sin(share * 28 + pad)) * 0.06 * arch(share));
      });
    this.animate("dance", 4500, dance, undefined, 100);
    for (const round of [1, 2, 3])
      this.animate(
        `confetti ${round}`,
        round * 1000,
        () => {},
        () => this.throwConfetti(40, 1500),
      );
  }

  private haloNow(): Painter {
    return haloPicture(this.completed, this.scale, modeLooks[this.mode].hasStripes);
  }

  private throwConfetti(count: number, durationMs: number): void {
    if (!this.size) return;
    const { width, height } = this.size;
    burst(this, [width / 2, height / 2], {
      textures: this.confetti,
      count,
      reach: height * 0.6,
      fall: height / 5,
      durationMs,
    });
  }

  private layPads({ root, pads }: Face): void {
    const { arrangement, toy, scale } = this;
    for (const pad of arrangement) for (const name of [pad, `swap ${pad}`]) this.motions.stop(name);
    for (const child of root.removeChildren()) child.destroy();
    const middle = (place: number): Point => toy.middleOf({ place, count: arrangement.length });
    const layer = (pictureAt: (pad: Pad, place: number) => Texture): Sprite[] =>
      arrangement.map((pad, place) =>
        this.add(pictureAt(pad, place), middle(place)[0] * scale, middle(place)[1] * scale, root),
      );
    // Lit pads go on top, so that their glow falls on their neighbours.
    const [darks = [], lits = []] = [false, true].map((isLit) =>
      layer((pad, place) =>
        this.picture(
          `${pad} ${place} ${isLit}`,
          middle(place),
          isLit ? toy.padSide.lit : toy.padSide.dark,
          (pen) => toy.paintPad(pen, pad, { place, count: arrangement.length }, isLit),
        ),
      ),
    );
    const crosses = layer(() => this.picture("cross", [0, 0], 200, paintCross));
    arrangement.forEach((pad, place) => {
      const [lit, cross] = [at(lits, place), at(crosses, place)];
      [lit.visible, cross.visible] = [this.litPads.has(pad), false];
      pads.set(pad, { dark: at(darks, place), lit, cross });
    });
  }

  /** A square cut out of the console's picture. */
  private picture(name: string, [x, y]: Point, side: number, paint: (pen: Pen) => void): Texture {
    const { scale } = this;
    return this.bakeOnce(name, side * scale, side * scale, (pen, pixels) =>
      placed(pen, pixels / 2 - x * scale, pixels / 2 - y * scale, scale, () => paint(pen)),
    );
  }
}
