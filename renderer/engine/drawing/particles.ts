import { Container, type Texture } from "pixi.js";
import { reducedMotion } from "../players/settings";
import { at } from "../rules/lists";
import { easeOut } from "./motion";
import { fullTurn, type Point } from "./paint";
import type { Scene } from "./scene";

export interface Burst {
  textures: Texture[];
  count: number;
  /** How far the fastest piece flies, in pixels. */
  reach: number;
  durationMs: number;
  /** How far a piece has fallen by the end, in pixels. */
  fall?: number;
  glows?: boolean;
  /** For a scene that scrolls. */
  parent?: Container;
}

export function burst(
  scene: Scene,
  [x, y]: Point,
  { textures, count, reach, durationMs, fall = 0, glows, parent }: Burst,
): void {
  if (reducedMotion.value) return;
  for (let index = 0; index < count; index++) {
    const piece = scene.add(at(textures, Math.floor(Math.random() * textures.length)), x, y, parent);
    const angle = Math.random() * fullTurn;
    const distance = reach * (0.3 + 0.7 * Math.random());
    const spin = (Math.random() - 0.5) * 8;
    if (glows) piece.blendMode = "add";
    const fly = (share: number): void => {
      const flown = distance * easeOut(share);
      piece.position.set(x + Math.cos(angle) * flown, y + Math.sin(angle) * flown + fall * share ** 2);
      piece.rotation = angle + spin * share;
      piece.alpha = 1 - share ** 3;
    };
    scene.animate(piece, durationMs * (0.6 + 0.4 * Math.random()), fly, () => piece.destroy());
  }
}

export function shake(scene: Scene, pixels: number, durationMs: number): void {
  if (reducedMotion.value) return;
  scene.animate("shake", durationMs, (share) => {
    const swing = pixels * (1 - share);
    scene.root.position.set(
      Math.round(Math.sin(share * 30) * swing),
      Math.round(Math.sin(share * 23) * swing * 0.6),
    );
  });
}
