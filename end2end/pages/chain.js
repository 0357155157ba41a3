import { expect, readout } from "../fixtures.js";
import { CellsPage } from "./cells.js";

export class ChainPage extends CellsPage {
  static mode = "chain";

  /** A shortest route, as the cell of each tap. */
  get route() {
    return this.proof.tally.flatMap((taps, index) => Array(taps).fill(index));
  }

  async tap(...cells) {
    for (const index of cells) await this.cell(index).click();
  }

  /** The count that is drawn in each cell. */
  grains() {
    return this.page
      .locator("[data-cell] .count")
      .evaluateAll((all) => all.map((count) => Number(count.textContent)));
  }

  expectGrains(counts) {
    return expect.poll(() => this.grains(), { intervals: [50] }).toEqual(counts);
  }

  async expectLeft(taps, takeBacks) {
    await expect(readout(this.page, "Taps left")).toHaveText(String(taps));
    await expect(readout(this.page, "Take-backs left")).toHaveText(String(takeBacks));
  }

  async winByPointer() {
    await this.tap(...this.route);
    await this.expectSolved();
  }

  async winByKeyboard() {
    for (const [step, index] of this.route.entries()) {
      await this.walkTo(index);
      await this.press(step % 2 ? "Space" : "Enter");
    }
    await this.expectSolved();
  }
}
