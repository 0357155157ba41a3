import { button, codeOf, expect, finish, gridproof, link, solve } from "../fixtures.js";

export const KEEN_ID = "4:_a_7a5ba,a5a6d2m3s1m32s2";

export class CagesPage {
  constructor(page) {
    this.page = page;
  }

  /** Deals a board from the picker. */
  static async start(page, size, tier = "Easy") {
    await page.goto("cages/");
    return CagesPage.pick(page, size, tier);
  }

  static async pick(page, size, tier = "Easy") {
    await page.getByRole("radio", { name: tier }).check();
    await page.getByRole("radio", { name: `${size}×${size}` }).check();
    await button(page, "Start").click();
    return new CagesPage(page).ready();
  }

  /** Opens a board by its link. */
  static async open(page, text = KEEN_ID) {
    await page.goto(`./#${gridproof("convert --to code", text)}`);
    return new CagesPage(page).ready();
  }

  async ready() {
    this.code = await codeOf(this.page);
    this.solution = solve(this.code).solution;
    this.size = Math.sqrt(this.solution.length);
    const cells = this.page.getByRole("gridcell", { includeHidden: true });
    const given = await cells.evaluateAll((all) =>
      all.map((cell) => cell.classList.contains("given")),
    );
    this.open = [...given.keys()].filter((index) => !given[index]);
    return this;
  }

  cell(index) {
    return this.page.locator(`[data-cell="${index}"]`);
  }

  digit(index) {
    return this.cell(index).locator(".digit");
  }

  wrongDigit(index) {
    return (this.solution[index] % this.size) + 1;
  }

  async tap(index, digit = this.solution[index]) {
    await this.cell(index).click();
    await button(this.page, String(digit)).click();
  }

  async winByPointer() {
    for (const index of this.open) await this.tap(index);
    await expect(finish(this.page)).toContainText("Solved");
  }

  async winByKeyboard() {
    const press = (key) => this.page.keyboard.press(key);
    await press("Home");
    for (let row = 1; row < this.size; row++) await press("ArrowUp");
    for (const [index, digit] of this.solution.entries()) {
      if (this.open.includes(index)) await press(String(digit));
      if (index === this.open.at(-1)) break;
      const endsRow = (index + 1) % this.size === 0;
      for (const key of endsRow ? ["ArrowDown", "Home"] : ["ArrowRight"]) await press(key);
    }
    await expect(finish(this.page)).toContainText("Solved");
  }

  toLobby() {
    return link(this.page, "Lobby").first().click();
  }
}
