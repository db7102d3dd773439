/** The rules for loose things once more, written for plainness and sharing nothing with the game's. */
export function plainStart({ tiles }) {
  const ground = Array.from(tiles.replace(/[PO]/g, "."));
  const things = Array.from(tiles).flatMap((kind, cell) => ("PO".includes(kind) ? [{ kind, cell }] : []));
  return { ground, things, end: undefined };
}

export function plainMove({ width, height }, before, [dx, dy]) {
  const ground = [...before.ground];
  const isHome = ({ kind, cell }) => kind === "P" && ground[cell] === "G";
  let things = before.things.map((thing) => ({ ...thing, isStopped: isHome(thing) }));
  const ahead = ({ cell }) =>
    ((Math.floor(cell / width) + dy + height) % height) * width + ((cell + dx + width) % width);
  const isHeld = (thing) =>
    "WB".includes(ground[ahead(thing)]) ||
    (ground[ahead(thing)] === "D" && ground.includes("K")) ||
    things.some((other) => other.isStopped && other.cell === ahead(thing));

  for (let step = 0; step < 40; step++) {
    for (let round = 0; round < 4; round++) for (const thing of things) thing.isStopped ||= isHeld(thing);
    const moving = things.filter(({ isStopped }) => !isStopped);
    if (moving.length === 0) return step === 0 ? undefined : { ground, things };
    for (const thing of moving) {
      thing.cell = ahead(thing);
      const under = ground[thing.cell];
      thing.isStopped = under === "M" || isHome(thing);
      if (under === "X" && thing.kind === "P") return { end: "pit" };
      if (under === "X") things = things.filter((other) => other !== thing);
      if (under === "X" || (under === "K" && thing.kind === "P")) ground[thing.cell] = ".";
    }
    if (things.every((thing) => thing.kind === "O" || isHome(thing))) return { end: "won" };
  }
  return before;
}
