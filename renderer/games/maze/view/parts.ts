import { Container, Sprite, type Texture } from "pixi.js";
import { BoardFit } from "../../../engine/drawing/board-fit";
import { circle, fill, type Pen, placed, type Size } from "../../../engine/drawing/paint";
import type { Scene } from "../../../engine/drawing/scene";
import { paintLeaf } from "../../../levels/art/crayon";
import { doodlerFor } from "../../../levels/art/doodler";
import { paintDressed, type Pose, poses } from "../../../levels/art/hedgehog";
import { paletteOf } from "../../../levels/art/palettes";
import { paintSheet, paintSurroundings, paperMargin, perchesOn } from "../../../levels/art/sheet";
import { paintArrow, paintFilledPit, paintTile } from "../../../levels/art/tiles";
import { cellsOf, tile } from "../../../levels/board/board";
import type { Puzzle } from "../rules/puzzle";
import type { MazeSetup } from "../rules/setup";
import { worldFor } from "../worlds";
import { Actor } from "./actor";

export interface Parts {
  fit: BoardFit;
  /** One for each loose thing. */
  actors: Actor[];
  keys: Sprite[];
  gates: Container;
  flags: Map<number, Sprite>;
  /** What covers each pit once an apple has filled it. */
  lids: Map<number, Sprite>;
  creatures: Sprite[];
  trail: Container;
  route: Sprite;
  pointer: Sprite;
  dot: Texture;
  weather: Texture[];
  confetti: Texture[];
}

/** Paints a level at a size and lays it out in the scene. */
export function buildParts(scene: Scene, size: Size, setup: MazeSetup, puzzle: Puzzle): Parts {
  const { board } = setup;
  const fit = new BoardFit(board, size, paperMargin, innerHeight >= innerWidth);
  const palette = paletteOf(worldFor(setup));
  const doodle = doodlerFor(scene, fit.cellSize);
  const spritesOn = (
    symbol: string,
    paint: (pen: Pen) => void = (pen) => paintTile(pen, symbol, palette),
    parent?: Container,
  ): Map<number, Sprite> => {
    const texture = board.tiles.includes(symbol) && doodle(paint);
    return new Map(
      texture
        ? cellsOf(board, symbol).map((cell) => [cell, scene.add(texture, ...fit.centreOf(cell), parent)])
        : [],
    );
  };
  const leaf = (colour: string): Texture => doodle((pen) => paintLeaf(pen, colour), 0.32);
  const actorFor = (thing: number): Actor => {
    const apple = thing >= puzzle.hedgehogCount && doodle((pen) => paintTile(pen, tile.apple, palette));
    const looks = poses.map((pose) => [pose, apple || doodle((pen) => paintDressed(pen, pose, thing === 1))]);
    return new Actor(scene, Object.fromEntries(looks) as Record<Pose, Texture>, fit.cellSize);
  };

  scene.addBackdrop(size, (pen) => {
    paintSurroundings(pen, size, fit, palette);
    paintSheet(pen, board, fit, palette, tile.start + tile.apple + tile.key + tile.gate + tile.flag);
  });
  const creature = doodle(palette.scenery.creature, 0.7);
  const creatures = perchesOn(board).map((cell) => scene.add(creature, ...fit.centreOf(cell)));
  const lids =
    puzzle.start.cells.length > 1
      ? spritesOn(tile.pit, (pen) => paintFilledPit(pen, palette))
      : new Map<number, Sprite>();
  const [trail, gates] = [scene.root.addChild(new Container()), scene.root.addChild(new Container())];
  const route = scene.root.addChild(new Sprite());
  spritesOn(tile.gate, undefined, gates);
  return {
    fit,
    creatures,
    lids,
    trail,
    gates,
    route,
    keys: [...spritesOn(tile.key).values()],
    flags: spritesOn(tile.flag),
    pointer: scene.add(
      doodle((pen) => placed(pen, 0, 0, 0.85, () => paintArrow(pen, 0, ["#ffc233", "#e8730c"], 1))),
    ),
    actors: [...puzzle.start.cells.keys()].map(actorFor),
    dot: doodle((pen) => fill(pen, circle(0, 0, 5), "#b08850aa"), 0.14),
    weather: [doodle(palette.scenery.weather, 0.4)],
    confetti: ["#ff6650", "#ffdd55", "#7cc4f5", "#a9d873"].map(leaf),
  };
}
