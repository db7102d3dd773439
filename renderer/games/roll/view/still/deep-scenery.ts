import { Container, Mesh, MeshGeometry, Sprite } from "pixi.js";
import { type Area, grown } from "../../../../engine/drawing/areas";
import { clamp } from "../../../../engine/drawing/motion";
import { box, fill, type Pen, type Point, shades } from "../../../../engine/drawing/paint";
import type { Scene } from "../../../../engine/drawing/scene";
import { at } from "../../../../engine/rules/lists";
import { tile } from "../../../../levels/board/board";
import { isWall, sideways } from "../../rules/toybox/tiles";
import type { Face } from "../looks/look";
import { boxSide } from "../looks/materials";
import { lifted, type Outlook } from "../outlook";
import { ChunkLayer, type ChunkStore, type Painting } from "./chunk-layer";
import { type CoursePainter, depthOf } from "./course-painter";
import { type Loops, loopsIn } from "./loops";
import type { Scenery } from "./scenery";
import type { Wash } from "./shading";

/** In pixels. Larger cells are enlarged by the GPU, which keeps uploads small on a fine screen. */
const finestCell = 80;
/** How much a degree of tilt changes the light on a slope. */
const lightPerDegree = 0.045;

interface Layer {
  /** Above the floor, where a wall's top is at 1. */
  height: number;
  painting: Painting;
  chunks: ChunkLayer;
}

/** The upright faces along some loops, from the floor to a height. They are paler where they face the light. */
class Faces {
  readonly mesh: Mesh;
  private readonly corners: Point[] = [];

  constructor(
    scene: Scene,
    loops: Loops,
    [near, far]: Face,
    private readonly height: number,
  ) {
    const texture = scene.bake(32, 32, (pen) => {
      fill(pen, box(0, 0, 32, 32), shades(pen.createLinearGradient(0, 0, 0, 32), [near, far]));
      fill(
        pen,
        box(0, 0, 32, 32),
        shades(pen.createLinearGradient(0, 0, 32, 0), ["#00000030", "#00000000", "#ffffff38"]),
      );
      // A mesh has no smoothing of its own, so its free edge fades out.
      pen.clearRect(0, height > 0 ? 0 : 31, 32, 1);
    });
    const uvs: number[] = [];
    const indices: number[] = [];
    for (const loop of loops) {
      loop.forEach((from, index) => {
        const to = at(loop, (index + 1) % loop.length);
        const facing = Math.atan2(to[1] - from[1], to[0] - from[0]);
        const light = 0.5 + 0.45 * Math.sign(height) * Math.cos(facing + 0.67);
        indices.push(...[0, 1, 2, 1, 2, 3].map((corner) => 2 * this.corners.length + corner));
        uvs.push(light, 0, light, 1, light, 0, light, 1);
        this.corners.push(from, to);
      });
    }
    const geometry = new MeshGeometry({
      positions: new Float32Array(uvs.length),
      uvs: new Float32Array(uvs),
      indices: new Uint32Array(indices),
    });
    this.mesh = new Mesh({ geometry, texture });
  }

  show(outlook: Outlook, cellSize: number): void {
    const { geometry } = this.mesh;
    const { positions } = geometry;
    // There are thousands of corners, and lifting one only enlarges and moves it.
    const [right, down] = lifted(outlook, [0, 0], this.height);
    const scale = 1 + outlook.spread * this.height;
    this.corners.forEach((corner, index) => {
      positions[index * 4] = corner[0] * cellSize;
      positions[index * 4 + 1] = corner[1] * cellSize;
      positions[index * 4 + 2] = (corner[0] * scale + right) * cellSize;
      positions[index * 4 + 3] = (corner[1] * scale + down) * cellSize;
    });
    geometry.getBuffer("aPosition").update();
  }
}

/** The course in layers at their true heights, joined by upright faces, so that all shifts as the box is tipped. */
export function deepScenery(
  scene: Scene,
  painter: CoursePainter,
  cellSize: number,
  store: ChunkStore,
): Scenery {
  const { shapes, look, relief } = painter;
  const { view } = shapes;
  const depth = -depthOf(look);
  const fine = Math.min(cellSize, finestCell);
  const has = (loops: Loops, reach: number) => (area: Area) => loopsIn(loops, grown(area, reach)).length > 0;
  const hasWalls = (area: Area): boolean => {
    const { left, top, right, bottom } = grown(area, 0.6);
    for (let row = Math.floor(top); row < bottom; row++)
      for (let column = Math.floor(left); column < right; column++)
        if (!view.contains(column, row) || isWall(view.tileAt(column, row))) return true;
    return false;
  };
  const layerAt = (height: number, painting: Painting): Layer => ({
    height,
    painting,
    chunks: new ChunkLayer(painting, store),
  });
  const [bottom, floor, tops] = [
    layerAt(depth, {
      name: "bottom",
      cellSize: fine / 2,
      isOpaque: true,
      isNeededIn: has(shapes.holes, 1.5),
      paint: (pen, area) => painter.pitBottom(pen, area),
    }),
    layerAt(0, {
      name: "floor",
      cellSize: fine,
      isOpaque: false,
      paint: (pen, area) => painter.floorWithHoles(pen, area),
    }),
    layerAt(1, {
      name: "tops",
      isNeededIn: hasWalls,
      cellSize: fine,
      isOpaque: false,
      paint: (pen: Pen, area) => painter.tops(pen, area),
    }),
  ] as const;
  const spriteOf = ({ canvas, margin }: Wash): Sprite =>
    new Sprite({
      texture: scene.bake(canvas.width, canvas.height, (pen) => pen.drawImage(canvas, 0, 0)),
      x: -margin * cellSize,
      y: -margin * cellSize,
      width: (view.columns + 2 * margin) * cellSize,
      height: (view.rows + 2 * margin) * cellSize,
    });
  const shadows = new Container({ children: [spriteOf(painter.shadows)] });
  const lights = relief
    ? sideways.map(([x, y]) => ({ x, y, sprite: spriteOf(relief.litFrom({ x: -x, y: -y }, look)) }))
    : [];
  const rockSide = at(look.blocks, 0)[1];
  const shafts = new Faces(scene, shapes.holes, look.pit.side, depth);
  const sides = [
    new Faces(scene, shapes.hedges, [look.wallSide[1], look.wallSide[0]], 1),
    ...(shapes.ground.board.tiles.includes(tile.rock)
      ? [new Faces(scene, shapes.rocks, ["#3a332e", rockSide], 1)]
      : []),
    new Faces(scene, shapes.rim.slice(1), [boxSide[1], boxSide[0]], 1),
  ];
  const layerOf = (...children: Container[]): Container => new Container({ children });
  return {
    layers: [
      layerOf(bottom.chunks.container, shafts.mesh),
      layerOf(floor.chunks.container, ...lights.map(({ sprite }) => sprite), shadows),
      layerOf(...sides.map(({ mesh }) => mesh)),
      tops.chunks.container,
    ],
    show(area, outlook) {
      const { spread, shift, shadow, tilt } = outlook;
      for (const { height, painting, chunks } of [bottom, floor, tops]) {
        chunks.container.scale.set((cellSize / painting.cellSize) * (1 + spread * height));
        chunks.container.position.set(shift.x * height * cellSize, shift.y * height * cellSize);
        chunks.show(grown(area, Math.abs(height) * 0.7));
      }
      for (const faces of [shafts, ...sides]) faces.show(outlook, cellSize);
      shadows.position.set(shadow.x * cellSize, shadow.y * cellSize);
      for (const { x, y, sprite } of lights) {
        sprite.alpha = clamp((x * tilt.x + y * tilt.y) * lightPerDegree);
        sprite.visible = sprite.alpha > 0;
      }
    },
    destroy() {
      for (const { chunks } of [bottom, floor, tops]) chunks.destroy();
      for (const { mesh } of [shafts, ...sides]) mesh.geometry.destroy(true);
    },
  };
}
