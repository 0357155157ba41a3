// Lessons, cards, the step up, the trainer and the review.

import {
  MODES,
  button,
  codeOf,
  expect,
  finish,
  fromMenu,
  gridproof,
  link,
  readout,
  solve,
  stored,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";

/** Moves the page's clock past the pause in which Enter is taken for one of a run. */
const breathe = (page) =>
  page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 750;
  });

const card = (page, mode) => page.locator(".modes .card").nth(MODES.indexOf(mode));
const mark = (page) => page.locator("[data-next]");
const isInGame = (page) => /play\/#GP/.test(page.url());

/** The words that are drawn outside the board. */
const wordsOnScreen = (page) =>
  page.evaluate(() => {
    const drawn = [...document.querySelectorAll("main *:not(.spoken, .board *)")].filter(
      (it) => it.checkVisibility({ visibilityProperty: true }) && it.offsetWidth > 1,
    );
    const texts = drawn.flatMap((it) => [...it.childNodes].filter((node) => node instanceof Text));
    return texts.flatMap((node) => node.data.match(/\p{L}[\p{L}']*/gu) ?? []).length;
  });

const settle = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

async function pressMark(page) {
  const { x, y, width, height } = await mark(page).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await settle(page);
}

test.describe("a newcomer", () => {
  test.use({ newcomer: true });

  for (const mode of MODES) {
    test(`follows the marks of the ${mode} lesson from one tap to a real game`, async ({
      page,
    }) => {
      await page.goto("./");
      await card(page, mode).click();
      let [boards, presses] = [1, 0];
      for (; ; presses++) {
        await expect(mark(page)).toHaveCount(1);
        await expect(page.locator("dialog")).toHaveCount(0);
        expect(await wordsOnScreen(page)).toBeLessThanOrEqual(25);
        expect(presses).toBeLessThan(30);
        if (await button(page, "Play a real game").isVisible()) break;
        boards += await button(page, "Next").count();
        await pressMark(page);
      }
      expect([3, 4, 5]).toContain(boards);
      expect(
        Object.keys(await stored(page)).filter((key) => /^(game|results|ghost)/.test(key)),
      ).toEqual([]);
      await pressMark(page);
      await expect(page).toHaveURL(/play\/#GP/);
      await expect(page.locator(".play-name .badge")).toHaveText(
        mode === "circuit" ? "Level 1" : "Easy",
      );
      await expect(page.locator(".lesson-offer")).toHaveCount(0);
      await page.goBack();
      await card(page, mode).click();
      await expect(page).toHaveURL(/play\/#GP/);
    });

    test(`takes the ${mode} lesson by ear and keyboard`, async ({ page }) => {
      await page.goto(`learn/#${mode}`);
      await expect(page.locator("#speech")).toContainText("Board 1 of");
      const press = (key) => page.keyboard.press(key);
      for (let turn = 0; !isInGame(page); turn++) {
        expect(turn).toBeLessThan(40);
        const said = await page.locator("#prompt").textContent();
        const [, row, column] = said.match(/Move to row (\d), column (\d)/) ?? [];
        if (row) {
          const walk = [
            ["Left", 2],
            ["Up", 2],
            ["Right", column - 1],
            ["Down", row - 1],
          ];
          for (const [way, steps] of walk)
            for (let step = 0; step < steps; step++) await press(`Arrow${way}`);
        }
        const way = said.match(/the (\w)(\w+) arrow/);
        const key =
          said
            .match(/Type (\d)|(Enter|Tab)/)
            ?.slice(1)
            .find(Boolean) ??
          (way && `Arrow${way[1].toUpperCase()}${way[2]}`) ??
          (said.includes("plus") && "+");
        if (key) await press(key);
        if (said === "That's it.") {
          const before = page.url();
          await expect(page.locator(".onward")).toBeFocused();
          await breathe(page);
          await press("Enter");
          await expect(page).not.toHaveURL(before);
          if (!isInGame(page))
            await expect(page.locator("#speech")).toContainText(`Board ${page.url().at(-1)} of`);
        }
        await settle(page);
      }
    });
  }

  test("who strays is led to start the board again, and a reload keeps the place", async ({
    page,
  }) => {
    await page.goto("learn/#chain/2");
    await page.locator('[data-cell="0"]').click();
    await expect(mark(page)).toHaveAccessibleName("Start this board again");
    await mark(page).click();
    await expect(mark(page)).toHaveAttribute("data-cell", "4");
    await page.reload();
    await expect(page.locator(".rule")).toContainText("A fourth grain");
  });

  test("who comes by a link meets no dialog, and is offered the lesson until their first move", async ({
    page,
  }) => {
    const game = await CagesPage.open(page);
    const before = await page.locator("[data-board]").boundingBox();
    await expect(page.locator(".lesson-offer")).toHaveAttribute(
      "href",
      `learn/#cages/1/play/${game.code}`,
    );
    await game.tap(0);
    await expect(page.locator(".lesson-offer")).toHaveCount(0);
    expect(await page.locator("[data-board]").boundingBox()).toEqual(before);
    await fromMenu(page, "How to play");
    await link(page, "Take the lesson").click();
    await expect(mark(page)).toBeVisible();
  });
});

test("a card deals the size and tier last played, and its picker is one tap aside", async ({
  page,
}) => {
  const game = await CagesPage.start(page, 5, "Medium");
  await game.toLobby();
  await link(page, "Difficulty of Cage Puzzle").click();
  await page.getByRole("radio", { name: "9×9" }).check();
  await link(page, "Lobby").click();
  await card(page, "cages").click();
  await expect(page).toHaveTitle(/Cage Puzzle, Medium 5×5/);
  expect(await codeOf(page)).not.toBe(game.code);
});

test("three clean wins bring the offer of the next size", async ({ page }) => {
  let game = await CagesPage.start(page, 3);
  for (let win = 1; win < 3; win++) {
    await game.winByPointer();
    await expect(finish(page).locator(".primary")).toHaveText("Play again");
    await button(page, "Play again").click();
    await expect(finish(page)).toBeHidden();
    game = await new CagesPage(page).ready();
  }
  await game.winByPointer();
  await button(page, "Ready for more? Try Easy 4×4").click();
  await expect(page).toHaveTitle(/Easy 4×4/);
});

test("the trainer explains each technique, and deals a position for it", async ({ page }) => {
  test.slow();
  await page.goto("learn/");
  const addresses = await page
    .locator(".card.plain")
    .evaluateAll((all) => all.map((it) => it.href));
  expect(addresses).toHaveLength(14);
  for (const address of addresses) {
    await page.goto(address);
    await expect(page.locator(".reason")).toContainText(/\d/);
    await expect(page.locator("[data-hint]").first()).toBeVisible();
    await button(page, "Practise").click();
    await button(page, "Show me").click();
    await expect(button(page, "Next position")).toBeFocused();
  }
});

test("the trainer checks an answer, and counts only a first try", async ({ page }) => {
  await page.goto("learn/#naked-pair");
  await button(page, "Practise").click();
  for (const isCareless of [true, false]) {
    await expect(button(page, "Show me")).toBeVisible();
    const notes = await page
      .getByRole("gridcell")
      .evaluateAll((cells) =>
        cells.map((cell) => cell.ariaLabel.match(/notes ([\d ]+)/)?.[1].split(" ") ?? []),
      );
    const size = Math.sqrt(notes.length);
    const cells = [...notes.keys()];
    const lines = cells
      .slice(0, size)
      .flatMap((n) => [
        cells.filter((at) => at % size === n),
        cells.slice(n * size, (n + 1) * size),
      ]);
    const [pair, cell, digit] = lines.flatMap((line) =>
      line
        .filter((at) => notes[at].length === 2)
        .flatMap((at) => {
          const twins = line.filter((other) => `${notes[other]}` === `${notes[at]}`);
          const others = twins.length === 2 ? line.filter((other) => !twins.includes(other)) : [];
          return others.flatMap((other) =>
            notes[at].filter((it) => notes[other].includes(it)).map((it) => [at, other, it]),
          );
        }),
    )[0];
    if (isCareless) {
      await page.locator(`[data-cell="${pair}"]`).click();
      await button(
        page,
        [..."123"].find((it) => !notes[pair].includes(it)),
      ).click();
      await expect(page.locator(".remark")).toContainText("Try again");
    }
    await page.locator(`[data-cell="${cell}"]`).click();
    await page.keyboard.press(digit);
    await expect(page.locator("#speech")).toContainText("That's right.");
    await expect(readout(page, "Found")).toHaveText(isCareless ? "0" : "1");
    await button(page, "Next position").click();
  }
});

test("a review names the board's techniques and the hints, even after a reload", async ({
  page,
}) => {
  const code = gridproof("generate cages --size 5 --difficulty medium --seed 2");
  const game = await CagesPage.open(page, code);
  await page.keyboard.press("Shift+H");
  await expect(page.locator(".cell:not(.given) .digit")).toHaveCount(1);
  const hinted = Number(
    await page.locator(".cell:not(.given):has(.digit)").getAttribute("data-cell"),
  );
  await page.reload();
  game.open = game.open.filter((index) => index !== hinted);
  await game.winByPointer();
  await button(page, "Review the game").click();
  const [used, hints] = [0, 1].map((nth) => page.locator(".review ul").nth(nth).locator("li"));
  expect(solve(code).grade).toBe("medium");
  await expect(used.first()).toContainText(/Cage and line|pair/);
  await expect(hints).toContainText([
    `Row ${Math.floor(hinted / 5) + 1}, column ${(hinted % 5) + 1}: `,
  ]);
  await used.first().getByRole("link").click();
  await expect(button(page, "Practise")).toBeVisible();
});
