import { i18n } from "@lingui/core";
import { Container, type Sprite, type Texture } from "pixi.js";
import { BoardFit } from "../../../engine/drawing/board-fit";
import { requestFrame } from "../../../engine/drawing/frames";
import { clamp, easeOut, mix } from "../../../engine/drawing/motion";
import {
  box,
  fill,
  lettering,
  line,
  type Pen,
  placed,
  type Point,
  type Size,
  stroke,
} from "../../../engine/drawing/paint";
import { burst, shake } from "../../../engine/drawing/particles";
import { Scene } from "../../../engine/drawing/scene";
import { reducedMotion } from "../../../engine/players/settings";
import { type Direction, neighbour, stepX, stepY, turned } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { shortened } from "../../../engine/text/plain-text";
import { nameAt } from "../narration";
import { free } from "../rules/arena";
import { frenzy as frenzyRules } from "../rules/frenzy";
import { blastRadius, paceOf, type Rider, type Round, type RoundEvent, startRound } from "../rules/round";
import type { CyclesSetup } from "../rules/setup";
import { Floor } from "./floor";
import { FrenzyView } from "./frenzy-view";
import { lookAt } from "./looks";
import {
  colourAt,
  colourOf,
  paintBeam,
  paintCycle,
  paintGuard,
  paintHalo,
  paintPickUp,
  paintRing,
} from "./neon";
import { sounds } from "./sounds";

interface RiderParts {
  tail: Sprite;
  cycle: Sprite;
  shield: Sprite;
  stabilisers: Sprite;
  bullet: Texture;
  spark: Texture;
  shard: Texture;
  ring: Texture;
}

interface Parts {
  fit: BoardFit;
  floor: Floor;
  frenzy: FrenzyView | undefined;
  riders: RiderParts[];
  pickUp: Sprite;
  bullets: Container<Sprite>;
  names: Container;
}

const angleOf = (direction: Direction): number => ((direction - 1) * Math.PI) / 2;

export class CyclesScene extends Scene {
  private parts: Parts | undefined;
  private hasNames = false;

  constructor(
    private readonly setup: CyclesSetup,
    private round: Round,
  ) {
    super();
  }

  override destroy(): void {
    super.destroy();
    this.parts?.floor.destroy();
    this.parts = undefined;
  }

  toBoard(direction: Direction): Direction {
    return this.parts?.fit.toBoard(direction) ?? direction;
  }

  protected build(size: Size): void {
    const fit = new BoardFit(this.round, size, 0.6, innerHeight >= innerWidth);
    const neon = (across: number, down: number, paint: (pen: Pen) => void): Texture =>
      this.bake(across * fit.cellSize, down * fit.cellSize, (pen, width, height) =>
        placed(pen, width / 2, height / 2, fit.cellSize, () => paint(pen)),
      );
    this.parts?.floor.destroy();

    const looks = this.round.riders.map((_rider, seat) => lookAt(this.setup, seat));
    const floor = new Floor(startRound(this.setup, 0), fit, size, looks);
    this.add(floor.texture, size.width / 2, size.height / 2);
    const frenzy = this.round.isFrenzy ? new FrenzyView(this, fit, neon) : undefined;
    const pickUp = this.add(neon(4.4, 4.4, paintPickUp));
    const riders = looks.map((look, seat): RiderParts => {
      const colour = colourOf(seat, look);
      const tail = this.add(neon(1, 3, (pen) => paintBeam(pen, seat, 1.2, { ...look, trail: 0 })));
      tail.anchor.x = 1;
      tail.blendMode = "add";
      return {
        tail,
        cycle: this.add(neon(4.8, 4.8, (pen) => paintCycle(pen, seat, look))),
        shield: this.add(neon(3.4, 3.4, (pen) => paintGuard(pen, true))),
        stabilisers: this.add(neon(4.2, 4.2, (pen) => paintGuard(pen, false))),
        bullet: neon(5, 2.4, (pen) => {
          pen.scale(2, 0.9);
          paintHalo(pen, colour, 1.2);
          paintHalo(pen, "#ffffff", 0.6);
        }),
        spark: neon(1.2, 1.2, (pen) => paintHalo(pen, colour, 0.6)),
        shard: neon(1.2, 1.2, (pen) => {
          const shard = line(
            [
              [0.5, 0],
              [-0.4, 0.28],
              [-0.25, -0.3],
            ],
            true,
          );
          fill(pen, shard, colour);
          stroke(pen, shard, "#fff", 0.06);
        }),
        ring: neon(8, 8, (pen) => paintRing(pen, colour, 4)),
      };
    });
    this.parts = {
      fit,
      floor,
      frenzy,
      riders,
      pickUp,
      bullets: this.root.addChild(new Container<Sprite>()),
      names: this.root.addChild(new Container()),
    };
    floor.show(this.round);
    this.glide(0);
    frenzy?.show(this.round);
    this.showNames(this.hasNames);
  }

  show(round: Round): void {
    const before = this.round;
    this.round = round;
    const { parts } = this;
    if (!parts || round === before) return;
    if (round.walls !== before.walls || round.events.length > 0) parts.floor.show(round);
    parts.frenzy?.show(round);
    this.glide(0);
    requestFrame();
    if (round.tick !== before.tick + 1) return;
    for (const event of round.events) this.showEvent(parts, event);
    round.riders.forEach((rider, seat) => {
      if (rider.isOut || rider.cell === before.riders[seat]?.cell) return;
      const [isBoosting, isSkimming] = [paceOf(rider) > 1, this.isSkimming(rider)];
      if (isSkimming && this.setup.seats[seat] === "person") sounds.skim();
      if (isBoosting) sounds.boost();
      if (!isBoosting && !isSkimming) return;
      const { cycle, spark } = at(parts.riders, seat);
      burst(this, [cycle.x, cycle.y], {
        textures: [spark],
        count: 2,
        reach: parts.fit.cellSize * 2.5,
        durationMs: 380,
        glows: true,
      });
    });
  }

  private isSkimming({ cell, heading }: Rider): boolean {
    const { walls, width, height } = this.round;
    return [1, 3].some(
      (quarters) => walls[neighbour(cell, turned(heading, quarters), width, height)] !== free,
    );
  }

  /** Places everything that moves, a share of the way to the next tick. */
  glide(share: number): void {
    if (!this.parts) return;
    const { fit, riders, pickUp, bullets } = this.parts;
    const { round } = this;
    const place = (sprite: Sprite, cell: number, heading: Direction, cellsBehind: number): void => {
      const seen = fit.toScreen(heading);
      const [x, y] = fit.centreOf(cell);
      sprite.position.set(
        x - stepX[seen] * cellsBehind * fit.cellSize,
        y - stepY[seen] * cellsBehind * fit.cellSize,
      );
      sprite.rotation = angleOf(seen);
    };

    round.riders.forEach((rider, seat) => {
      const { cycle, tail, shield, stabilisers } = at(riders, seat);
      const way = Math.min(1, (rider.progress + share * paceOf(rider)) / round.ticksPerCell);
      cycle.visible = tail.visible = !rider.isOut;
      shield.visible = !rider.isOut && rider.hasShield;
      stabilisers.visible = !rider.isOut && rider.hasStabilisers;
      // A ghost grows solid again over its last second.
      cycle.alpha = 1 - 0.6 * clamp(rider.ghostTicks / 50);
      for (const sprite of [cycle, tail, shield, stabilisers])
        place(sprite, rider.cell, rider.heading, 1 - way);
      tail.width = Math.max(0.01, way * fit.cellSize);
    });
    pickUp.visible = round.pickUp !== undefined;
    if (round.pickUp !== undefined) pickUp.position.set(...fit.centreOf(round.pickUp));
    pickUp.scale.set(1 + 0.1 * Math.sin((round.tick + share) / 9));

    for (const spare of bullets.children.slice(round.bullets.length)) spare.destroy();
    round.bullets.forEach(({ seat, cell, heading }, index) => {
      const { bullet } = at(riders, seat);
      const sprite = bullets.children[index] ?? this.add(bullet, 0, 0, bullets);
      sprite.texture = bullet;
      sprite.blendMode = "add";
      place(sprite, cell, heading, 1 - share);
    });
  }

  /** Tags that say who is who, for the countdown. */
  showNames(hasNames: boolean): void {
    this.hasNames = hasNames;
    const seats = hasNames ? this.setup.seats : undefined;
    if (!this.parts || !this.size) return;
    const { names, riders } = this.parts;
    const { width } = this.size;
    const unit = Math.max(this.size.width / 70, this.size.height / 70, 10 * devicePixelRatio);
    const people = seats?.filter((kind) => kind === "person").length;
    for (const tag of names.removeChildren()) tag.destroy();
    seats?.forEach((kind, seat) => {
      const name = shortened(nameAt(this.setup, seat), 12);
      const text = kind === "person" && people === 1 ? i18n.t("{name} (you)", { name }) : name;
      const texture = this.bakeOnce(
        text,
        unit * (1.6 + text.length * 0.95),
        unit * 2.4,
        (pen, across, height) => {
          fill(pen, box(0, 0, across, height, unit), colourAt(this.setup, seat));
          lettering(pen, text, across / 2, height * 0.53, `${unit * 1.25}px Audiowide`, "#03040c");
        },
      );

      const { cycle } = at(riders, seat);
      if (cycle.visible)
        this.add(
          texture,
          clamp(cycle.x, texture.width / 2, width - texture.width / 2),
          cycle.y + unit * (cycle.y > unit * 5 ? -3 : 3),
          names,
        );
    });
  }

  private showEvent({ fit, riders }: Parts, { kind, seat, cell }: RoundEvent): void {
    const { ring, shard, spark } = at(riders, seat);
    const place: Point = fit.centreOf(cell);
    const spread = (toCells: number, durationMs: number): void => {
      const sprite = this.add(ring, ...place);
      sprite.blendMode = "add";
      const grow = (share: number): void => {
        sprite.scale.set(((reducedMotion.value ? 1 : mix(0.2, 1, easeOut(share))) * toCells) / 4);
        sprite.alpha = 1 - share ** 2;
      };
      this.animate(sprite, durationMs, grow, () => sprite.destroy());
    };
    sounds[kind]();
    if (kind === "wipe") spread(frenzyRules.wipeRadius + 1, 450);
    else if (kind !== "shot" && kind !== "blast" && kind !== "out") spread(2.5, 350);
    if (kind === "blast") {
      spread(blastRadius + 2, 450);
      burst(this, place, {
        textures: [spark],
        count: 8,
        reach: fit.cellSize * 5,
        durationMs: 500,
      });
    }
    if (kind === "out") {
      spread(7, 700);
      burst(this, place, {
        textures: [shard],
        count: 16,
        reach: fit.cellSize * 10,
        durationMs: 900,
      });
      shake(this, fit.cellSize * 0.6, 300);
    }
  }
}
