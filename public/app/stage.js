// Tells the styles how much room a board has. Container queries could do that, but Chromium then
// lays out every cell again on each move, which takes longer than a frame.

/** @type {ResizeObserver | undefined} */
let observer;

/** @param {HTMLElement} stage */
export function measureStage(stage) {
  observer ??= new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (!(target instanceof HTMLElement)) continue;
      target.style.setProperty("--stage-width", `${contentRect.width}px`);
      target.style.setProperty("--stage-height", `${contentRect.height}px`);
      if (!target.isConnected) observer?.unobserve(target);
    }
  });
  observer.observe(stage);
}
