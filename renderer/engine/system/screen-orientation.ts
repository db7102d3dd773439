type Orientation = EventTarget & { readonly angle: number };

/** WebKit on Linux has no `screen.orientation`, so there the screen never turns. */
export function screenOrientation(): Orientation {
  return screen.orientation ?? Object.assign(new EventTarget(), { angle: 0 });
}
