const buttons = { A: 0, B: 1, X: 2, Y: 3, LB: 4, Start: 9, U: 12, D: 13, L: 14, R: 15 };

/** Plugs in a simulated gamepad. Each press lasts until the app has polled it, however slow the machine. */
export async function plugInGamepad(page) {
  await page.evaluate(() => {
    const gamepad = {
      index: 0,
      mapping: "standard",
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    let onPoll;
    navigator.getGamepads = () => {
      onPoll?.();
      return [structuredClone(gamepad)];
    };
    window.pressGamepad = async (button) => {
      for (const pressed of [true, false]) {
        gamepad.buttons[button].pressed = pressed;
        await new Promise((resolve) => (onPoll = resolve));
      }
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  return async (names) => {
    for (const name of names.split(" ")) await page.evaluate((button) => pressGamepad(button), buttons[name]);
  };
}
