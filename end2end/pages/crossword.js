import { button, expect, finish } from "../fixtures.js";
import { CellsPage } from "./cells.js";

export class CrosswordPage extends CellsPage {
  static mode = "crossword";

  /** Each entry's answer, worked out from its clue, in the order of the lists. */
  get answers() {
    const place = ({ cell: [col, row], direction }) =>
      (direction === "down" ? this.cols ** 2 : 0) + row * this.cols + col;
    return this.board.entries
      .toSorted((one, other) => place(one) - place(other))
      .map(({ a, b, c }) => String((c - b) / a));
  }

  digit(index) {
    return this.cell(index).locator(".digit");
  }

  async expectCursor(index, clue) {
    await expect(this.cell(index)).toHaveAttribute("aria-selected", "true");
    await expect(this.page.locator(".current-clue .name")).toHaveText(clue);
  }

  async winByPointer() {
    for (const [index, digit] of this.proof.solution.entries()) {
      if (digit === null) continue;
      await this.cell(index).click();
      await button(this.page, String(digit)).click();
    }
    await this.expectSolved();
  }

  async winByKeyboard() {
    for (const answer of this.answers) {
      await this.press(...answer);
      if (await finish(this.page).isVisible()) break;
      await this.press("Enter");
    }
    await this.expectSolved();
  }
}
