import { drawSequence } from "../../renderer/games/simon/rules/game";
import { runUntil } from "./clock";
import { button, expect, status } from "./page";

const names = { console: ["Green", "Red", "Yellow", "Blue"], board: ["W", "C", "E"] };
const keys = { console: ["KeyQ", "KeyW", "KeyA", "KeyS"], board: ["KeyW", "KeyC", "KeyE"] };

/** Plays the game of a seed. The page's clock must be stopped. */
export function simonPlayer(page, mode, device, seed = "a") {
  const kind = mode === "board" ? "board" : "console";
  const sequence = drawSequence({ mode, seed }, 10);
  const press = (pad) =>
    device === "touch" ? button(page, names[kind][pad]).tap() : page.keyboard.press(keys[kind][pad]);
  const until = (text) => runUntil(page, text, 500);
  return {
    sequence,
    press,
    until,
    async rounds(count) {
      for (let level = 1; level <= count; level++) {
        await until(`Level ${level}. Your turn`);
        for (const pad of sequence.slice(0, level)) await press(pad);
      }
    },
    async failAt(level) {
      await until(`Level ${level}. Your turn`);
      await press((sequence[0] + 1) % 3);
      await expect(status(page)).toContainText(`It was ${names[kind][sequence[0]]}`);
    },
  };
}

/** Records each change of the status and of the lit pads, in order. */
export function recordSimon(page) {
  return page.evaluate(() => {
    window.seen = [];
    new MutationObserver(() => {
      const lit = [...document.querySelectorAll(".pad[aria-pressed=true]")]
        .map((pad) => pad.ariaLabel)
        .join();
      const now = `${document.querySelector("[role=status]")?.textContent}|${lit}`;
      if (seen.at(-1) !== now) seen.push(now);
    }).observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
  });
}
