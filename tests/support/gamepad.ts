const buttons = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, Start: 9, U: 12, D: 13, L: 14, R: 15 };

/**
 * Plugs in a simulated gamepad, and returns the function that presses its buttons. Each change lasts until the app
 * has polled it, however slow the machine. On a stopped clock, `letTimePass` must bring that poll about.
 */
export async function plugInGamepad(page, { mapping = "standard", letTimePass = async () => {} } = {}) {
  await page.evaluate((kind) => {
    window.gamepad = { index: 0, mapping: kind, axes: [], buttons: [] };
    navigator.getGamepads = () => {
      window.onPoll?.();
      return [structuredClone(gamepad)];
    };
    dispatchEvent(new Event("gamepadconnected"));
  }, mapping);

  async function hold(button?, axes = []) {
    const state = {
      axes,
      buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: index === button })),
    };
    await page.evaluate((change) => {
      Object.assign(gamepad, change);
      window.polled = new Promise((resolve) => (window.onPoll = resolve));
    }, state);
    await letTimePass();
    await page.evaluate(() => polled);
  }
  async function press(names) {
    for (const name of names.split(" ")) {
      await hold(buttons[name]);
      await hold();
    }
  }
  return Object.assign(press, { holdAxes: (axes) => hold(undefined, axes) });
}
