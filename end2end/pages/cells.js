import { button, codeOf, expect, finish, gridproof, solve } from "../fixtures.js";

/** What the three boards that share one grid of cells have in common. */
export class CellsPage {
  constructor(page) {
    this.page = page;
  }

  /** Deals a board from the picker. */
  static async start(page, tier = "Easy") {
    await page.goto(`${this.mode}/`);
    await page.getByRole("radio", { name: tier }).check();
    await button(page, "Start").click();
    return new this(page).ready();
  }

  /** Opens Board JSON by its link; by default, a fixed Hard board. */
  static async open(page, board) {
    const code = board
      ? gridproof("convert --to code", JSON.stringify({ mode: this.mode, ...board }))
      : gridproof(`generate ${this.mode} --difficulty hard --seed 1`);
    await page.goto(`./#${code}`);
    return new this(page).ready();
  }

  async ready() {
    this.code = await codeOf(this.page);
    this.board = JSON.parse(gridproof("convert --to json", this.code));
    this.proof = solve(this.code);
    this.cols = this.board.cols ?? this.board.size;
    return this;
  }

  cell(index) {
    return this.page.locator(`[data-cell="${index}"]`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Walks the cursor to a cell with the arrow keys. */
  async walkTo(index) {
    const cursor = this.page.locator('[data-cell][tabindex="0"]');
    const from = Number(await cursor.getAttribute("data-cell"));
    const rows = Math.floor(index / this.cols) - Math.floor(from / this.cols);
    await this.press(
      "Home",
      ...Array(Math.abs(rows)).fill(rows < 0 ? "ArrowUp" : "ArrowDown"),
      ...Array(index % this.cols).fill("ArrowRight"),
    );
    await expect(this.cell(index)).toBeFocused();
  }

  /** The board and the controls are all in view, and the page does not scroll. */
  async expectWhole() {
    for (const part of ["[data-board]", ".controls"])
      await expect(this.page.locator(part)).toBeInViewport({ ratio: 0.999 });
    const overflow = await this.page.evaluate(() => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return [scrollWidth - clientWidth, scrollHeight - clientHeight];
    });
    expect(overflow).toEqual([0, 0]);
  }

  expectSolved() {
    return expect(finish(this.page)).toContainText("Solved");
  }
}
