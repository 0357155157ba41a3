// The parts that are split out of the app's wasm.

import { MODES, button, codeOf, expect, gridproof, link, test, throughDoor } from "./fixtures.js";

const isChunk = (file) => /\/(chunk|split)_/.test(file);

/** The names of the chunks that the host is asked for from now on. */
function watchChunks(host) {
  const asked = new Set();
  host.files["*"] = (body, file) => {
    if (isChunk(file)) asked.add(file);
    return body;
  };
  return asked;
}

test("the lobby loads no chunk, and each mode, the settings and the editor load their own", async ({
  page,
  host,
}) => {
  const asked = watchChunks(host);
  await page.goto("./");
  expect([...asked]).toEqual([]);
  const boards = MODES.map((mode) => `play/#${gridproof(`generate ${mode} --seed 1`)}`);
  for (const address of [...boards, "settings/", "editor/"]) {
    const before = asked.size;
    await page.goto(address);
    await expect(page.locator(".board, .themes")).toBeVisible();
    expect(asked.size, address).toBeGreaterThan(before);
  }
});

for (const [fault, answer] of [
  ["is missing", null],
  ["is answered with a page", "<!doctype html><title>Sign in to the network</title>"],
]) {
  test(`a screen whose chunk ${fault} says so, and Retry opens it`, async ({ page, host }) => {
    await page.goto("./");
    host.files["*"] = (body, file) => (isChunk(file) ? (answer ?? undefined) : body);
    await link(page, "Settings").click();
    await expect(page.getByRole("alert")).toContainText("could not load");
    delete host.files["*"];
    await button(page, "Retry").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
    await expect(page).toHaveURL(/settings\/$/);
    await expect(button(page, "Retry")).toBeHidden();
  });
}

test("a failure that is told late leaves no Retry behind", async ({ page, host }) => {
  await page.goto("./");
  const questions = [];
  await page.route("**/index.html", (route) => void questions.push(route));
  host.files["*"] = (body, file) => (isChunk(file) ? undefined : body);
  await link(page, "Settings").click();
  await throughDoor(page, "Editor");
  await link(page, "Settings").click();
  await expect.poll(() => questions.length).toBeGreaterThan(1);
  await questions.shift().continue();
  await expect(button(page, "Retry")).toBeVisible();
  delete host.files["*"];
  await button(page, "Retry").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  await questions[0].continue();
  await questions[0].request().response();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  await expect(button(page, "Retry")).toBeHidden();
});

test("a page whose own chunk is missing says so, and Retry opens it", async ({ page, host }) => {
  host.files["*"] = (body, file) => (isChunk(file) ? undefined : body);
  await page.goto(`play/#${gridproof("generate chain --seed 1")}`);
  await expect(page.getByRole("heading")).toHaveText("Gridproof could not load");
  delete host.files["*"];
  await button(page, "Retry").click();
  await codeOf(page);
});
