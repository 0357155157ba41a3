// One tap too many lands on whatever has taken the place of the control that the last one pressed.
// The player has not seen that yet, so the tap is dropped.

const GLANCE_MS = 700;
/** How far a finger, and a mouse, wander between two taps on one spot. */
const SLACK_PX = { touch: 24, mouse: 4 };

export function dropStraySecondTaps() {
  /** @type {{ control: Element, click: MouseEvent, time: number } | undefined} */
  let last;

  /** @param {MouseEvent} click */
  const isStray = (click) => {
    // A click that a key made has no detail.
    if (!last || click.detail === 0 || click.timeStamp - last.time >= GLANCE_MS) return false;
    const { pageX, pageY, x, y } = last.click;
    const byMouse = click instanceof PointerEvent && click.pointerType === "mouse";
    const slack = byMouse ? SLACK_PX.mouse : SLACK_PX.touch;
    const isNear = Math.hypot(click.pageX - pageX, click.pageY - pageY) < slack;
    return isNear && !last.control.contains(document.elementFromPoint(x, y));
  };

  /** @param {MouseEvent} click */
  const filter = (click) => {
    if (last && isStray(click)) {
      last.time = click.timeStamp;
      click.preventDefault();
      click.stopImmediatePropagation();
    } else if (click.detail > 0 && click.target instanceof Element) {
      const control = click.target.closest("button, a, [role=gridcell], [role=application]");
      last = control ? { control, click, time: click.timeStamp } : undefined;
    }
  };
  addEventListener("click", filter, true);
}
