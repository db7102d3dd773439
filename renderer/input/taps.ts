/** How near in time and place the second half of a double click is. */
const doubleTap = { withinMs: 400, withinPixels: 24 };

const controlAt = ({ target }: Event): HTMLElement | null => (target as Element).closest("button, a");
const nameOf = (control: Element): string | null => control.ariaLabel ?? control.textContent;

/** A double click acts once: its second half is ignored if the first has brought another control under it. */
export function ignoreStrayTaps(): void {
  let last: { click: MouseEvent; control: Element; name: string | null; atMs: number } | undefined;
  let isStray = false;

  const onDown = (event: PointerEvent): void => {
    const control = controlAt(event);
    isStray =
      last !== undefined &&
      control !== null &&
      control !== last.control &&
      nameOf(control) !== last.name &&
      performance.now() - last.atMs < doubleTap.withinMs &&
      Math.hypot(event.clientX - last.click.clientX, event.clientY - last.click.clientY) <
        doubleTap.withinPixels;
    if (isStray) event.stopPropagation();
  };
  const onClick = (click: MouseEvent): void => {
    const control = controlAt(click);
    if (click.detail === 0 || !control) return;
    if (isStray) {
      click.preventDefault();
      click.stopPropagation();
    } else last = { click, control, name: nameOf(control), atMs: performance.now() };
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("click", onClick, true);
}

/** Sends the click that a browser omits for a tap made while another finger is down, as on a rider's Boost. */
export function clickForSecondFingers(): void {
  addEventListener("pointerup", (event) => {
    const { pointerType, isPrimary, clientX, clientY } = event;
    const control = controlAt(event);
    if (
      pointerType === "touch" &&
      !isPrimary &&
      control?.contains(document.elementFromPoint(clientX, clientY))
    )
      control.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
      );
  });
}
