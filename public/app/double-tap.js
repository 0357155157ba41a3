// One tap too many lands on whatever has taken the place of the control that the last one pressed.
// The player has not seen that yet, so the tap is dropped: from its start, since boards act there.

const GLANCE_MS = 700;
/** How far a finger, and a mouse, wander between two taps on one spot. */
const SLACK_PX = { touch: 24, mouse: 4 };

export function dropStraySecondTaps() {
  /** @type {{ control: Element, click: MouseEvent, time: number } | undefined} */
  let last;
  let isPressStray = false;

  /** @param {MouseEvent} tap */
  const isStray = (tap) => {
    if (!last || tap.timeStamp - last.time >= GLANCE_MS) return false;
    const { pageX, pageY, x, y } = last.click;
    const byMouse = tap instanceof PointerEvent && tap.pointerType === "mouse";
    const slack = byMouse ? SLACK_PX.mouse : SLACK_PX.touch;
    const isNear = Math.hypot(tap.pageX - pageX, tap.pageY - pageY) < slack;
    return isNear && !last.control.contains(document.elementFromPoint(x, y));
  };

  /** @param {Event} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  /** @param {PointerEvent} press */
  const filterPress = (press) => {
    isPressStray = isStray(press);
    // Cancelling it would hold back the `mousedown`, which must be cancelled to keep the focus.
    if (isPressStray) press.stopImmediatePropagation();
  };

  /** @param {MouseEvent} click */
  const filterClick = (click) => {
    // A click that a key made has no detail.
    if (click.detail === 0) return;
    if (last && (isPressStray || isStray(click))) {
      last.time = click.timeStamp;
      drop(click);
    } else if (click.target instanceof Element) {
      const control = click.target.closest("button, a, [role=gridcell], [role=application]");
      last = control ? { control, click, time: click.timeStamp } : undefined;
    }
    isPressStray = false;
  };
  addEventListener("pointerdown", filterPress, true);
  addEventListener("mousedown", (press) => isPressStray && drop(press), true);
  addEventListener("click", filterClick, true);
}
