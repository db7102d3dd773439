import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { merged, pixelsIn, shared } from "./areas";
import { updateAreas } from "./texture-changes";

// Pixi looks at the navigator as it loads.
vi.stubGlobal("navigator", { userAgent: "" });
const { Container, Graphics, Rectangle, Sprite, Texture, TextureSource } = await import("pixi.js");
const { SceneChanges } = await import("./scene-changes");

const field = { width: 1000, height: 800 };
const textureOf = (width, height) => new Texture({ source: new TextureSource({ width, height }) });
/** An area, with the margin that smoothing needs. */
const near = (left, top, right, bottom) => ({
  left: left - 2,
  top: top - 2,
  right: right + 2,
  bottom: bottom + 2,
});
const home = near(100, 100, 120, 110);

/** A backdrop and a small sprite in a group, already drawn once. */
function drawnScene() {
  const [backdrop, sprite] = [
    new Sprite(textureOf(1000, 800)),
    new Sprite({ texture: textureOf(20, 10), x: 100, y: 100 }),
  ];
  const group = new Container({ children: [sprite] });
  const root = new Container({ children: [backdrop, group] });
  const changes = new SceneChanges();
  const take = () => changes.take(root, field);
  expect(take()).toBe("everything");
  return { root, backdrop, group, sprite, changes, take };
}

test.each([
  ["nothing", () => {}, []],
  ["a move", ({ sprite }) => (sprite.x = 500), [near(500, 100, 520, 110), home]],
  ["a parent's move", ({ group }) => (group.y = 5), [near(100, 100, 120, 115)]],
  ["a move off the field", ({ sprite }) => (sprite.x = -500), [home]],
  ["an anchor", ({ sprite }) => sprite.anchor.set(1, 0), [near(80, 100, 120, 110)]],
  ["a fade", ({ group }) => (group.alpha = 0.5), [home]],
  ["a tint", ({ sprite }) => (sprite.tint = 0xff0000), [home]],
  ["a blend mode", ({ sprite }) => (sprite.blendMode = "add"), [home]],
  ["another texture", ({ sprite }) => (sprite.texture = textureOf(20, 10)), [home]],
  ["hiding", ({ group }) => (group.visible = false), [home]],
  ["destroying", ({ sprite }) => sprite.destroy(), [home]],
  ["a texture's update", ({ sprite }) => sprite.texture.source.update(), [home]],
  [
    "a patch on the backdrop",
    ({ backdrop }) => updateAreas(backdrop.texture.source, [{ left: 10, top: 20, right: 30, bottom: 40 }]),
    [near(10, 20, 30, 40)],
  ],
  ["a scroll", ({ backdrop }) => (backdrop.x = -1), "everything"],
  ["a shake", ({ root }) => (root.y = 1), "everything"],
  ["another order", ({ root, group }) => root.setChildIndex(group, 0), "everything"],
  ["another z-index", ({ backdrop }) => (backdrop.zIndex = 1), "everything"],
  [
    "another crop",
    ({ backdrop }) =>
      (backdrop.texture = new Texture({
        source: backdrop.texture.source,
        frame: new Rectangle(0, 0, 999, 800),
      })),
    "everything",
  ],
  ["a wipe", ({ changes }) => changes.reset(), "everything"],
])("%s is drawn once, where it shows", (_name, change, expected) => {
  const scene = drawnScene();
  change(scene);
  expect([scene.take(), scene.take()]).toEqual([expected, []]);
});

test("a scene that draws more than sprites is always drawn whole", () => {
  const { root, take } = drawnScene();
  const shape = root.addChild(new Graphics());
  expect([take(), take()]).toEqual(["everything", "everything"]);
  shape.removeFromParent();
  expect([take(), take()]).toEqual(["everything", []]);
});

test("merged areas are few, cover every given one, and never overlap", () => {
  const anyArea = fc
    .tuple(fc.nat(500), fc.nat(500), fc.nat(60), fc.nat(60))
    .map(([left, top, width, height]) => ({ left, top, right: left + width + 1, bottom: top + height + 1 }));
  fc.assert(
    fc.property(fc.array(anyArea, { maxLength: 40, size: "max" }), (given) => {
      const areas = merged(given, 4);
      const covered = (area) => areas.reduce((total, other) => total + pixelsIn(shared(area, other)), 0);
      expect(areas.length).toBeLessThanOrEqual(4);
      expect([...given, ...areas].map(covered)).toEqual([...given, ...areas].map(pixelsIn));
    }),
  );
});
