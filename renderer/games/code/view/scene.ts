import { Container, Sprite, type Texture } from "pixi.js";
import { arch, clamp, easeOut, mix } from "../../../engine/drawing/motion";
import { circle, fill, fullTurn, type Pen, placed, type Size } from "../../../engine/drawing/paint";
import { burst, shake } from "../../../engine/drawing/particles";
import { Scene } from "../../../engine/drawing/scene";
import { reducedMotion } from "../../../engine/players/settings";
import { at, range } from "../../../engine/rules/lists";
import { type CodeState, isOpen, lootOf } from "../rules/game";
import { givesCounts, type Row, shutterAt } from "../rules/lock";
import * as door from "./door";
import { paintStrongroom } from "./loot";
import { sounds } from "./sounds";

/** The share of the field's shorter side that the door fills. door-notes.css uses the same. */
const fieldShare = 0.96;
const revealStepMs = 170;
const openingMs = 1700;
/** The share of the opening that the bolts take. The rest is the swing. */
const boltShare = 0.38;
const hingeX = -425;

type Face = readonly [symbol: string, look: door.Look];

interface Parts {
  /** All that swings. Its origin is the door's centre. */
  leaf: Container;
  rims: Sprite[];
  room: Sprite;
  places: Sprite[];
  bolts: Sprite[];
  wheel: Sprite;
  lamps: Sprite;
  glow: Sprite;
  alarm: Sprite;
  spark: Texture;
}

export class CodeScene extends Scene {
  private parts: Parts | undefined;
  private scale = 1;

  /** The digits being typed, or undefined while the last guess is on show. */
  private entry: string | undefined;
  private onRevealed = (): void => {};

  constructor(private state: CodeState) {
    super();
  }

  protected build({ width, height }: Size): void {
    const scale = (this.scale = (Math.min(width, height) * fieldShare) / 1000);
    const { places } = this.state.lock;

    const centred = (texture: Texture): Sprite => this.add(texture, width / 2, height / 2);
    const frame = centred(this.picture("frame", 1040, 1040, door.paintFrame));
    const glow = centred(this.picture("glow", 1040, 1040, door.paintSpill));
    const room = this.root.addChild(new Sprite({ anchor: 0.5, x: frame.x, y: frame.y }));
    const rims = range(5).map(() => centred(this.picture("rim", 830, 830, door.paintRim)));
    const leaf = this.root.addChild(new Container({ x: Math.round(frame.x), y: Math.round(frame.y) }));
    const put = (texture: Texture, x = 0, y = 0): Sprite => this.add(texture, x * scale, y * scale, leaf);
    const bolts = range(door.boltCount).map(() => put(this.picture("bolt", 124, 46, door.paintBolt)));
    put(this.picture("door", 860, 860, door.paintDoor));
    this.parts = {
      leaf,
      rims,
      room,
      glow,
      bolts,
      wheel: put(this.picture("wheel", 250, 250, door.paintWheel), 0, door.wheelY),
      lamps: put(this.lampsPicture(), 0, door.lampsY),
      places: range(places).map((place) =>
        put(this.facePicture(this.faceAt(place)), door.placeX(place, places), door.displayY),
      ),
      alarm: this.root.addChild(new Sprite({ anchor: 0.5, x: frame.x, y: frame.y })),
      spark: this.picture("spark", 18, 18, (pen) => fill(pen, circle(0, 0, 8), "#ffd95e")),
    };
    this.open(this.parts, isOpen(this.state) ? 1 : 0);
    this.soundAlarm(this.parts, this.state.outcome === "lost" && !isOpen(this.state) ? 0.6 : 0);
    this.onRevealed();
  }

  showEntry(entry: string): void {
    this.entry = entry;
    this.motions.stop("ending");
    for (const place of range(this.state.lock.places)) {
      this.motions.stop(`reveal ${place}`);
      this.roll(place, this.faceAt(place));
    }
    const { wheel } = this.parts ?? {};
    if (wheel) {
      const from = wheel.rotation;
      this.animate(
        wheel,
        160,
        (share) => (wheel.rotation = mix(from, (entry.length * fullTurn) / 18, easeOut(share))),
      );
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
        this.roll(place, this.clueFace(row, place), true);
        sounds.mark(mark);
        if (mark === "correct") shake(this, 2.5 * this.scale, 110);
      };
      this.animate(`reveal ${place}`, 1 + place * revealStepMs, () => {}, show);
    });
    const from = parts.wheel.rotation;
    this.motions.stop(parts.wheel);
    const turn = (share: number): void =>
      void (parts.wheel.rotation = from * (1 - share) + arch(share) * 0.5);
    this.animate("ending", (state.lock.places + 0.5) * revealStepMs, turn, () => this.end(parts));
  }

  /** The next vault slides in. */
  moveOn(state: CodeState): void {
    this.state = state;
    this.onRevealed = (): void => {};
    const { size } = this;
    if (!size) return;
    this.layout(size);
    sounds.arrive();
    if (!reducedMotion.value)
      this.animate(
        "arrive",
        380,
        (share) => (this.root.x = Math.round((1 - easeOut(share)) * size.width * 0.6)),
      );
  }

  refuse(): void {
    shake(this, 7 * this.scale, 220);
  }

  private end(parts: Parts): void {
    if (this.state.outcome === "playing" && !isOpen(this.state)) return this.onRevealed();
    for (const place of parts.places.keys()) this.roll(place, this.faceAt(place));
    if (!isOpen(this.state)) {
      sounds.alarm();
      shake(this, 14 * this.scale, 400);
      // Three slow pulses, well within the limit on flashing.
      this.animate("alarm", 2400, (share) =>
        this.soundAlarm(
          parts,
          reducedMotion.value ? 0.6 : mix(Math.sin(share * 3.5 * Math.PI) ** 2, 0.6, share ** 4),
        ),
      );
      return this.onRevealed();
    }
    sounds.unlock(openingMs * boltShare);
    this.animate(
      "ending",
      openingMs,
      (share) => this.open(parts, share),
      () => {
        burst(this, [parts.room.x, parts.room.y], {
          textures: [parts.spark],
          count: 60,
          reach: 520 * this.scale,
          durationMs: 1300,
          glows: true,
        });
        this.onRevealed();
      },
    );
  }

  private soundAlarm({ alarm }: Parts, strength: number): void {
    alarm.visible = strength > 0;
    alarm.alpha = strength;
    if (alarm.visible) alarm.texture = this.picture("alarm", 1040, 1040, door.paintAlarm);
  }

  private open({ bolts, wheel, glow, leaf, rims, room }: Parts, share: number): void {
    const { scale } = this;
    const unlocked = easeOut(share / boltShare);
    const swing = (1 - Math.cos(Math.PI * clamp((share - boltShare) / (1 - boltShare)))) / 2;
    const reach = mix(door.boltReach.locked, door.boltReach.open, unlocked) * scale;
    bolts.forEach((bolt, index) => {
      bolt.rotation = (index * fullTurn) / door.boltCount;
      bolt.position.set(Math.cos(bolt.rotation) * reach, Math.sin(bolt.rotation) * reach);
    });
    wheel.rotation = unlocked * fullTurn;
    glow.alpha = unlocked;
    glow.visible = share > 0;

    const angle = swing * 1.44;
    leaf.scale.set(Math.cos(angle), 1 + 0.08 * swing);
    leaf.x = Math.round(room.x + (hingeX * (1 - Math.cos(angle)) - 20 * swing) * scale);
    rims.forEach((rim, layer) => {
      rim.visible = swing > 0;
      rim.scale.copyFrom(leaf.scale);
      rim.x = leaf.x + Math.sin(angle) * (rims.length - layer) * 14 * scale;
    });
    room.visible = share > 0;
    room.alpha = mix(0.25, 1, swing);
    if (room.visible)
      room.texture = this.picture("room", 850, 850, (pen) => paintStrongroom(pen, lootOf(this.state)));
  }

  private plainFace(symbol: string): Face {
    return [symbol, this.state.lock.hasGems ? "gem" : "typed"];
  }

  private clueFace({ guess, marks }: Row, place: number): Face {
    return givesCounts(this.state.lock)
      ? this.plainFace(guess.charAt(place))
      : [guess.charAt(place), at(marks, place)];
  }

  private faceAt(place: number): Face {
    const { lock, rows, outcome, secret } = this.state;
    const row = rows.at(-1);
    if (isOpen(this.state) && !lock.hasGems) return [secret.charAt(place), "correct"];
    if (outcome !== "playing") return this.plainFace(secret.charAt(place));
    if (this.entry === undefined && row) return this.clueFace(row, place);
    const typed = this.entry?.[place];
    if (place === shutterAt(lock, rows.length)) return [typed ?? "*", "hidden"];
    return typed ? this.plainFace(typed) : ["*", "blank"];
  }

  /** A digit comes in like a drum turning. */
  private roll(place: number, face: Face, evenIfSame = false): void {
    const sprite = this.size && this.parts?.places[place];
    if (!sprite) return;
    const texture = this.facePicture(face);
    if (sprite.texture === texture && !evenIfSame) return;
    sprite.texture = texture;
    this.animate(sprite, 170, (share) => {
      sprite.scale.y = mix(0.35, 1, easeOut(share));
      sprite.y = (door.displayY - (1 - easeOut(share)) * 55 + arch(share ** 2) * 10) * this.scale;
    });
  }

  private facePicture([symbol, look]: Face): Texture {
    return this.picture(symbol + look, 190, 220, (pen) =>
      placed(pen, 0, 0, door.digitScale(this.state.lock.places), () => door.paintDigit(pen, symbol, look)),
    );
  }

  private lampsPicture(): Texture {
    const { guessesLeft, rows } = this.state;
    return this.picture(`lamps ${rows.length}`, 500, 56, (pen) =>
      door.paintLamps(pen, guessesLeft + rows.length, guessesLeft),
    );
  }

  private picture(name: string, width: number, height: number, paint: (pen: Pen) => void): Texture {
    const { scale } = this;
    return this.bakeOnce(name, width * scale, height * scale, (pen, across, down) =>
      placed(pen, across / 2, down / 2, scale, () => paint(pen)),
    );
  }
}
