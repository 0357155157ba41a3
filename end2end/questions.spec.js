// How the editors read a teacher's list, and account for each of its lines.

import { button, expect, gridproof, shared, test } from "./fixtures.js";

const box = (page) => page.locator("textarea.equations");
const rows = (page) => page.locator(".listing li");
const answers = (page) => page.locator(".listing b");

async function openEditor(page, mode) {
  await page.goto("editor/");
  await page.locator(".editor-head select").selectOption(mode);
}

test("every line is accounted for, before and after there is a board", async ({ page }) => {
  await openEditor(page, "crossword");
  const list = "Week 3\n(1) Solve $\\frac{n}{3} = 41$.\n\n(2) -2n = -68\n# harder next";
  await box(page).fill(`25% of 80\n${list}`);
  await expect(rows(page)).toHaveText([
    /^Line 1, “25% of 80”: this is not an equation/,
    /^2Week 3Heading, not used$/,
    /^3.*n = 123$/,
    /^5.*n = 34$/,
    /^6# harder nextHeading, not used$/,
  ]);
  await expect(page.locator(".report")).toContainText("Line 1, “25% of 80”");

  await box(page).fill(list);
  await expect(page.locator(".preview .square")).toHaveCount(4);
  await expect(rows(page)).toHaveCount(4);
  await expect(rows(page).first()).toBeInViewport();
  expect(gridproof("convert --to json", await shared(page))).toContain('"a":-2,"b":0,"c":-68');
});

test("a doubt is named, and a list of bullets can be filled", async ({ page }) => {
  await openEditor(page, "match");
  await box(page).fill("- 2x + 3 = 7");
  await expect(rows(page)).toHaveText([/whether the dash is a bullet or a minus sign/]);
  await box(page).pressSequentially("\n- 3x = 12");
  await expect(answers(page)).toHaveText(["x = 2", "x = 4"]);
  await button(page, "Fill the rest").click();
  await expect(page.locator(".verdict")).toContainText("3×3");
  await expect(answers(page)).toHaveCount(12);
  await expect(answers(page).first()).toHaveText("x = 2");
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("a point marks thousands, and the draft remembers it", async ({ page }) => {
    await openEditor(page, "crossword");
    await box(page).fill("Klasse 7, Woche 3\nx + 1.000 = 3.000\n0,5x = 60");
    await expect(answers(page)).toHaveText(["n = 2000", "n = 120"]);
    await box(page).fill("x + 1.000 = 3.000\n2x = 240");
    await expect(page.locator(".preview .square")).toHaveCount(6);
    await page.evaluate(() => localStorage.setItem("gridproof:setting:language", "en"));
    await page.reload();
    await expect(page.getByLabel("Your equations")).toBeVisible();
    await expect(answers(page)).toHaveText(["n = 2000", "n = 120"]);
  });
});

test("a draft that an earlier release misread keeps its board, and says so", async ({ page }) => {
  const entry = (row, equation) => ({ cell: [0, row], direction: "across", length: 1, equation });
  const entries = [entry(0, "1.2n + 1 = 7"), entry(2, "2.5n = 10")];
  const laid = gridproof(
    "convert --to code",
    JSON.stringify({ mode: "crossword", size: 3, entries }),
  );
  const draft = { version: 1, steps: [{ text: "1、2x+1=7\n2、5x=10", laid }], at: 0 };
  await page.goto("./");
  await page.evaluate(
    (it) => localStorage.setItem("gridproof:draft:crossword", it),
    JSON.stringify(draft),
  );
  await openEditor(page, "crossword");
  await expect(page.locator(".report")).toContainText("its equations are not those in the list");
  await expect(page.locator(".preview .square")).toHaveCount(2);
  await expect(answers(page)).toHaveText(["n = 3", "n = 2"]);
  await box(page).pressSequentially(" ");
  expect(gridproof("convert --to json", await shared(page))).toContain('"a":2,"b":1,"c":7');
});
