import { codeOf, expect, finish, gridproof, solve } from "../fixtures.js";

const ARROWS = { "0,-1": "ArrowUp", "1,0": "ArrowRight", "0,1": "ArrowDown", "-1,0": "ArrowLeft" };

export const levelCodes = () => gridproof("levels --format code").split("\n");
export const codeFor = (board) => gridproof("convert --to code", JSON.stringify(board));
export const seconds = (ticks) => (ticks / 3).toFixed(2);

/** Stops the page's clock. It moves only by `page.clock.runFor` after this. */
export async function freeze(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
}

/** The cells of a board on the screen, in play or in the editor. */
export class Surface {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("application");
  }

  point([col, row]) {
    return this.board.locator("svg").evaluate(
      (svg, [x, y]) => {
        const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
        return { x: point.x, y: point.y };
      },
      [col * 100 + 50, row * 100 + 50],
    );
  }

  async drag(...cells) {
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await this.point(cell);
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async tap(...cells) {
    for (const cell of cells) await this.drag(cell);
  }

  /** Drags with a finger or a pen, through the browser's own input handling. */
  async stroke(pointerType, ...cells) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const points = await Promise.all(cells.map((cell) => this.point(cell)));
    const send = (touchType, penType, point) =>
      pointerType === "touch"
        ? devtools.send("Input.dispatchTouchEvent", {
            type: touchType,
            touchPoints: touchType === "touchEnd" ? [] : [point],
          })
        : devtools.send("Input.dispatchMouseEvent", {
            type: penType,
            button: "left",
            pointerType,
            ...point,
          });
    await send("touchStart", "mousePressed", points[0]);
    for (const point of points.slice(1)) await send("touchMove", "mouseMoved", point);
    await send("touchEnd", "mouseReleased", points.at(-1));
    await devtools.detach();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}

export class CircuitPage extends Surface {
  /** Opens a code, a link's fragment or a whole link, with the clock under the test's control. */
  static async open(page, address) {
    await page.clock.install();
    await page.goto(address.startsWith("http") ? address : `./#${address}`);
    const circuit = await new CircuitPage(page).ready();
    await expect(circuit.board).toBeFocused();
    await freeze(page);
    return circuit;
  }

  async ready() {
    this.code = await codeOf(this.page);
    this.pairs = JSON.parse(gridproof("convert --to json", this.code)).pairs;
    const { par, witness } = solve(this.code);
    this.par = par;
    this.wires = [];
    for (const [action, ...rest] of witness) {
      if (action === "select") this.wires.push({ pair: rest[0], delay: 0, cells: [rest[1]] });
      else if (action === "hold") this.wires.at(-1).delay++;
      else this.wires.at(-1).cells.push(rest[0]);
    }
    this.message = this.page.locator(".message");
    this.speech = this.page.locator("#speech");
    return this;
  }

  /** Lets time pass for this many beats. */
  ticks(count) {
    return this.page.clock.runFor(Math.ceil((count * 1000) / 3));
  }

  async dragWire({ delay, cells }) {
    if (delay > 0) await this.tap(cells[0]);
    for (let hold = 0; hold < delay; hold++) {
      await this.page.getByRole("button", { name: "Longer delay" }).click();
    }
    await this.drag(...cells);
  }

  /** Drags each wire of the witness while the one before it is running. */
  async winByDragging(ticksOverPar = 0) {
    for (const wire of this.wires) {
      await this.dragWire(wire);
      await this.ticks(1);
    }
    await this.ticks(this.par + ticksOverPar);
    await expect(finish(this.page)).toBeVisible();
  }

  /** The keys that plan the witness while nothing has locked. */
  keys() {
    let picked = 0;
    return this.wires.flatMap(({ pair, delay, cells }) => {
      const picks = Array(Math.abs(pair - picked)).fill(pair > picked ? "Tab" : "Shift+Tab");
      picked = pair;
      const swap = String(this.pairs[pair][0]) === String(cells[0]) ? [] : ["x"];
      const step = ([col, row], index) => ARROWS[[col - cells[index][0], row - cells[index][1]]];
      return [...picks, ...swap, ...Array(delay).fill("+"), ...cells.slice(1).map(step)];
    });
  }
}
