export const controlAt = ({ target }: Event): HTMLElement | null => (target as Element).closest("button, a");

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
