import type { Sprite, Texture } from "pixi.js";
import { arch, easeOut, mix } from "../../../engine/drawing/motion";
import { circle, fill, fullTurn, type Pen, placed, type Size } from "../../../engine/drawing/paint";
import { burst, shake } from "../../../engine/drawing/particles";
import { Scene } from "../../../engine/drawing/scene";
import { at, range } from "../../../engine/lists";
import { codeLength, type CodeState, guessesLeft, guessLimitOf } from "../rules/game";
import * as door from "./door";
import { sounds } from "./sounds";

/** The share of the field's shorter side that the door fills. screens.css uses the same. */
const fieldShare = 0.96;
const revealStepMs = 170;
const unlockMs = 700;

type Face = readonly [symbol: string, look: door.Look];

interface Parts {
  places: Sprite[];
  bolts: Sprite[];
  wheel: Sprite;
  lamps: Sprite;
  glow: Sprite;
  spark: Texture;
}

export class CodeScene extends Scene {
  private parts: Parts | undefined;
  private scale = 1;
  private readonly pictures = new Map<string, Texture>();
  /** The digits being typed, or undefined while the last guess is on show. */
  private entry: string | undefined;

  private onRevealed = (): void => {};

  constructor(private state: CodeState) {
    super();
  }

  protected build({ width, height }: Size): void {
    this.scale = (Math.min(width, height) * fieldShare) / 1000;
    this.pictures.clear();
    const put = (texture: Texture, x = 0, y = 0): Sprite =>
      this.add(texture, width / 2 + x * this.scale, height / 2 + y * this.scale);
    put(this.picture("frame", 1040, 1040, door.paintFrame));
    const glow = put(this.picture("glow", 1040, 1040, door.paintSpill));
    const bolts = range(door.boltCount).map(() => put(this.picture("bolt", 124, 46, door.paintBolt)));
    put(this.picture("door", 860, 860, door.paintDoor));
    this.parts = {
      glow,
      bolts,
      wheel: put(this.picture("wheel", 250, 250, door.paintWheel), 0, door.wheelY),
      lamps: put(this.lampsPicture(), 0, door.lampsY),
      places: range(codeLength).map((place) =>
        put(this.facePicture(this.faceAt(place)), door.placeX(place), door.displayY),
      ),
      spark: this.picture("spark", 18, 18, (pen) => fill(pen, circle(0, 0, 8), "#ffd95e")),
    };
    this.unlock(this.parts, this.state.outcome === "won" ? 1 : 0);
    this.onRevealed();
  }

  showEntry(entry: string): void {
    this.entry = entry;
    this.motions.stop("ending");
    for (const place of range(codeLength)) {
      this.motions.stop(`reveal ${place}`);
      this.roll(place, this.faceAt(place));
    }
    this.onRevealed();
  }

  /** Shows the clues of the state's last guess one by one. */
  reveal(state: CodeState, onRevealed = (): void => {}): void {
    this.onRevealed = onRevealed;
    this.state = state;
    this.entry = undefined;
    const { parts } = this;
    const row = state.rows.at(-1);
    if (!parts || !row) return this.onRevealed();
    parts.lamps.texture = this.lampsPicture();
    row.marks.forEach((mark, place) => {
      const show = (): void => {
        this.roll(place, [row.guess.charAt(place), state.mode === "pegs" ? "typed" : mark], true);
        sounds.mark(mark);
      };
      this.animate(`reveal ${place}`, 1 + place * revealStepMs, () => {}, show);
    });
    const turn = (share: number): void => void (parts.wheel.rotation = arch(share) * 0.5);
    this.animate("ending", (codeLength + 0.5) * revealStepMs, turn, () => this.end(parts));
  }

  refuse(): void {
    shake(this, 7 * this.scale, 220);
  }

  private end(parts: Parts): void {
    const { outcome } = this.state;
    if (outcome === "playing") return this.onRevealed();
    for (const place of range(codeLength)) this.roll(place, this.faceAt(place));
    if (outcome === "lost") {
      sounds.lockOut();
      shake(this, 14 * this.scale, 400);
      return this.onRevealed();
    }
    sounds.unlock();
    this.animate(
      "ending",
      unlockMs,
      (share) => this.unlock(parts, easeOut(share)),
      () => {
        burst(this, [parts.glow.x, parts.glow.y], {
          textures: [parts.spark],
          count: 60,
          reach: 560 * this.scale,
          durationMs: 1300,
          glows: true,
        });
        this.onRevealed();
      },
    );
  }

  private unlock({ bolts, wheel, glow }: Parts, share: number): void {
    const reach = mix(door.boltReach.locked, door.boltReach.open, share) * this.scale;
    bolts.forEach((bolt, index) => {
      bolt.rotation = (index * fullTurn) / door.boltCount;
      bolt.position.set(glow.x + Math.cos(bolt.rotation) * reach, glow.y + Math.sin(bolt.rotation) * reach);
    });
    wheel.rotation = share * fullTurn;
    glow.alpha = share;
    glow.visible = share > 0;
  }

  private faceAt(place: number): Face {
    const { mode, rows, outcome, secret } = this.state;
    const row = rows.at(-1);
    if (outcome !== "playing") return [secret.charAt(place), outcome === "won" ? "correct" : "typed"];
    if (this.entry === undefined && row)
      return [row.guess.charAt(place), mode === "pegs" ? "typed" : at(row.marks, place)];
    const typed = this.entry?.[place];
    return typed ? [typed, "typed"] : ["*", "blank"];
  }

  /** A digit comes in like a drum turning. */
  private roll(place: number, face: Face, evenIfSame = false): void {
    const sprite = this.size && this.parts?.places[place];
    if (!sprite || !this.size) return;
    const texture = this.facePicture(face);
    if (sprite.texture === texture && !evenIfSame) return;
    const restY = this.size.height / 2 + door.displayY * this.scale;
    sprite.texture = texture;
    this.animate(sprite, 150, (share) => {
      sprite.scale.y = mix(0.35, 1, easeOut(share));
      sprite.y = restY - (1 - easeOut(share)) * 55 * this.scale;
    });
  }

  private facePicture([symbol, look]: Face): Texture {
    return this.picture(symbol + look, 190, 220, (pen) => door.paintDigit(pen, symbol, look));
  }

  private lampsPicture(): Texture {
    const left = guessesLeft(this.state);
    return this.picture(`lamps ${left}`, 460, 56, (pen) =>
      door.paintLamps(pen, guessLimitOf(this.state.mode), left),
    );
  }

  private picture(name: string, width: number, height: number, paint: (pen: Pen) => void): Texture {
    const { scale } = this;
    const texture =
      this.pictures.get(name) ??
      this.bake(width * scale, height * scale, (pen, across, down) =>
        placed(pen, across / 2, down / 2, scale, () => paint(pen)),
      );
    this.pictures.set(name, texture);
    return texture;
  }
}
