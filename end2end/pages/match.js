import { expect } from "../fixtures.js";
import { CellsPage } from "./cells.js";

export class MatchPage extends CellsPage {
  static mode = "match";

  /** The swaps that solve the board as dealt. */
  get swaps() {
    const order = [...this.proof.solution.keys()];
    return this.proof.solution.flatMap((tile, home) => {
      const from = order.indexOf(tile);
      [order[from], order[home]] = [order[home], tile];
      return from === home ? [] : [[from, home]];
    });
  }

  /** `tile` is its index in the deal. */
  expectTile(index, tile) {
    return expect(this.cell(index).locator(".letter")).toHaveText(String.fromCharCode(65 + tile));
  }

  jots(index) {
    return this.cell(index).locator(".jot text");
  }

  async swap(from, to) {
    await this.cell(from).click();
    await this.cell(to).click();
  }

  async centre(index) {
    const { x, y, width, height } = await this.cell(index).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async winByPointer() {
    for (const [from, to] of this.swaps) await this.swap(from, to);
    await this.expectSolved();
  }

  async winByKeyboard() {
    for (const [from, to] of this.swaps) {
      await this.walkTo(from);
      await this.press("Space");
      await this.walkTo(to);
      await this.press("Enter");
    }
    await this.expectSolved();
  }
}
