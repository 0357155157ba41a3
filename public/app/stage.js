// Tells the styles how much room a board has. Container queries could do that, but Chromium then
// lays out every cell again on each move, which takes longer than a frame.

const observer =
  window.ResizeObserver &&
  new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (target.isConnected) tell(/** @type {HTMLElement} */ (target), contentRect);
      else observer.unobserve(target);
    }
  });

/**
 * @param {HTMLElement} stage
 * @param {DOMRectReadOnly} room
 */
function tell(stage, { width, height }) {
  stage.style.setProperty("--stage-width", `${width}px`);
  stage.style.setProperty("--stage-height", `${height}px`);
}

/**
 * The board is not displayed until this has run, so that it is laid out only once.
 * @param {HTMLElement} stage
 */
export function measureStage(stage) {
  tell(stage, stage.getBoundingClientRect());
  observer.observe(stage);
}
