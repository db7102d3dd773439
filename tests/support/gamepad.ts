const buttons = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, Start: 9, U: 12, D: 13, L: 14, R: 15 };

/**
 * Plugs in a simulated gamepad, and returns the function that presses its buttons. Each change lasts until the app
 * has polled it, however slow the machine. On a stopped clock, `letTimePass` must bring that poll about.
 */
export async function plugInGamepad(
  page,
  { mapping = "standard", rest = [], letTimePass = async () => {} } = {},
) {
  await page.evaluate(
    (own) => {
      window.gamepad = { index: 0, buttons: [], ...own };
      navigator.getGamepads = () => {
        window.onPoll?.();
        return [structuredClone(gamepad)];
      };
      dispatchEvent(new Event("gamepadconnected"));
    },
    { mapping, axes: rest },
  );

  async function hold(button?, axes = rest) {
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
  async function unplug() {
    await page.evaluate(() => (navigator.getGamepads = () => [null]));
    await letTimePass();
  }

  await hold();
  return Object.assign(press, { holdAxes: (axes) => hold(undefined, axes), unplug });
}
