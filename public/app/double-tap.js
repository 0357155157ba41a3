// The second half of a double tap lands on whatever has replaced the button that the first half
// pressed. On a board that would be a move, so it is dropped.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

export function dropStraySecondTaps() {
  /** @type {{ control: Element, click: MouseEvent } | undefined} */
  let last;
  /** @param {MouseEvent} click */
  const filter = (click) => {
    if (last?.control.getClientRects().length === 0) {
      const soon = click.timeStamp - last.click.timeStamp < DOUBLE_TAP_MS;
      const near = Math.hypot(click.x - last.click.x, click.y - last.click.y) < DOUBLE_TAP_PX;
      // Not every browser counts taps as it counts clicks.
      const touched = click instanceof PointerEvent && click.pointerType === "touch";
      if (click.detail > 1 || (touched && soon && near)) {
        click.preventDefault();
        click.stopImmediatePropagation();
        return;
      }
    }
    const control = click.target instanceof Element ? click.target.closest("button, a") : null;
    last = control ? { control, click } : undefined;
  };
  addEventListener("click", filter, true);
}
