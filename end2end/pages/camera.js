/** A camera whose picture `hold` sets. */
export const fitCamera = (page) =>
  page.evaluate(() => {
    window.film = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
    window.film.getContext("2d").fillRect(0, 0, 1280, 720);
    navigator.mediaDevices.getUserMedia = async () => window.film.captureStream();
  });

/** Holds a code before it, askew and a little out of focus. */
export const hold = (page, { side, path }, filter = "") =>
  page.evaluate(
    ([side, path, filter]) => {
      const screen = new OffscreenCanvas(side * 6, side * 6).getContext("2d");
      screen.scale(6, 6);
      screen.fillStyle = "white";
      screen.fillRect(0, 0, side, side);
      screen.fillStyle = "black";
      screen.fill(new Path2D(path));
      const pen = window.film.getContext("2d");
      pen.reset();
      pen.fillRect(0, 0, 1280, 720);
      pen.setTransform(new DOMMatrix().translate(640, 360).rotate(6).scale(1, 0.95));
      pen.filter = `blur(0.6px) contrast(0.7) ${filter}`;
      pen.drawImage(screen.canvas, -320, -320, 640, 640);
      clearInterval(window.ticking);
      window.ticking = setInterval(() => pen.fillRect(-600, 0, 1, 1), 100);
    },
    [side, path, filter],
  );

export const drawn = (page) =>
  page.locator(".qr").evaluate((qr) => ({
    side: qr.viewBox.baseVal.width,
    path: qr.querySelector("path").getAttribute("d"),
  }));
