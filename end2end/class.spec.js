import { readFile } from "node:fs/promises";
import { SIZES, button, expect, finish, gridproof, link, test } from "./fixtures.js";
import { CircuitPage } from "./pages/circuit.js";
import { handIn, inPlay, packOf, pasteHandIns, standings, toPack, winAll } from "./pages/packs.js";
import { scan } from "./pages/print.js";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3 };

async function pupilAt(freshPage, host, fragment) {
  const pupil = await freshPage(PHONE);
  await pupil.goto(`${host.url}packs/#${fragment}`);
  return pupil;
}

async function exported(page) {
  const saving = page.waitForEvent("download");
  await button(page, "Export CSV").click();
  return (await readFile(await (await saving).path(), "utf8")).trim();
}

test("hand-ins come back by link and by mail, and are marked, replayed and exported", async ({
  page,
  host,
  freshPage,
}) => {
  const pack = packOf(["cages --size 3", "crossword --difficulty easy --topic brackets"]);
  const sam = await pupilAt(freshPage, host, `${pack}/1`);
  const cages = await inPlay(sam, 1);
  await cages.tap(cages.open[0], cages.wrongDigit(cages.open[0]));
  await toPack(sam);
  const early = await handIn(sam, "Sam");
  await sam.keyboard.press("Escape");
  await link(sam, "Continue").click();
  await cages.winByPointer();
  await toPack(sam);
  const late = await handIn(sam, "Sam");
  const others = [];
  for (const name of ["Sam", "=1+1"])
    others.push(await handIn(await pupilAt(freshPage, host, pack), name));

  await page.goto(early);
  await expect(page.getByText("for a pack that is not on this device")).toBeVisible();
  await pasteHandIns(page, `${host.url}#${pack}`);
  await expect(standings(page, "Sam")).toHaveText(["Unfinished", "Not opened"]);
  const wrapped = late.replace(/.{60}/g, "$&\r\n> ");
  const mail = `From Sam:\r\n> ${wrapped}\r\n[9:02] ${others.join(", and ")}!\n${early}`;
  await pasteHandIns(page, mail);
  await expect(page.locator(".toast")).toHaveText("Hand-ins: 2 new, 1 updated, 1 here already.");
  await page.reload();
  await expect(page.getByRole("rowheader")).toHaveText(["=1+1", /^Sam \(\w+\)$/, /^Sam \(/]);
  await expect(page.locator(".trouble li")).toHaveText([
    "Board 1, Cage Puzzle 1 mistake by 1 pupil",
    /^Board 1: the .* cage at row \d, column \d 1 mistake by 1 pupil$/,
  ]);
  await expect(page.getByText("It does not show who made them or how fast")).toBeVisible();

  const csv = await exported(page);
  expect(csv).toBe(gridproof(`results ${pack}`, mail));
  expect(csv).toContain("\n'=1+1,1,cages,not-opened,0,0,0,0\n");
  expect(csv).toMatch(new RegExp(`,1,cages,won,\\d+,${cages.open.length + 1},0,1\n`));

  await page.locator('td[data-standing="won"]').click();
  const digit = page.locator(`dialog [data-cell="${cages.open[0]}"]`);
  await button(page, "Next move").click();
  await expect(digit.locator(".digit")).toHaveText(String(cages.wrongDigit(cages.open[0])));
  await page.getByRole("slider").press("End");
  await expect(page.locator("dialog .digit")).toHaveText(cages.solution.map(String));
  await button(page, "All boards").click();
  await button(page, "Delete this hand-in").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("rowheader")).toHaveText(["=1+1", "Sam"]);
});

test("an attempt in every other mode is replayed to its end", async ({ page, host, freshPage }) => {
  const modes = ["match", "crossword", "chain", "circuit"];
  const pack = packOf(modes.map((mode) => `${mode} --difficulty easy`));
  const pupil = await pupilAt(freshPage, host, `${pack}/1`);
  for (const number of [1, 2, 3]) {
    await (await inPlay(pupil, number)).winByPointer();
    await link(pupil, "Next board").click();
  }
  await expect(pupil.locator("[data-board=circuit]")).toBeFocused();
  const last = pupil.url();
  await pupil.goto(host.url);
  await (await CircuitPage.open(pupil, last)).winByDragging(3);
  await expect(finish(pupil)).toContainText("Finish the pack");
  await pupil.clock.resume();
  await toPack(pupil);
  await page.goto(`class/#${pack}`);
  await expect(page.getByText("No one has handed in")).toBeVisible();
  await page.goto(await handIn(pupil, "Ada"));
  await expect(standings(page, "Ada")).toHaveText(Array(4).fill("Solved"));
  await button(page, "Ada").press("Enter");
  for (const [index, mode] of modes.entries()) {
    await button(page, `Replay board ${index + 1}`).press("Enter");
    const board = page.locator(`dialog [data-board=${mode}]`);
    const start = await board.innerHTML();
    await page.getByRole("slider").press("End");
    await expect(page.locator(".replay .note")).toHaveText(/^Move (\d+) of \1:/);
    expect(await board.innerHTML()).not.toBe(start);
    const [, moves] = (await page.locator("dialog .detail").textContent()).match(/(\d+) moves/);
    await expect(page.locator(".replay .note")).toContainText(`Move ${moves} of ${moves}:`);
    await button(page, "All boards").press("Enter");
  }
});

test("twelve 6×6 boards are read from a phone's screen by the camera", async ({
  page,
  host,
  freshPage,
}) => {
  const pack = packOf(["cages --size 6 --difficulty hard --count 12"]);
  const pupil = await pupilAt(freshPage, host, `${pack}/1`);
  await inPlay(pupil, 1);
  await toPack(pupil);
  await winAll(pupil, pack);
  const url = await handIn(pupil, "Zoë");
  expect(await scan(pupil, 0)).toBe(url);

  await page.goto(`class/#${pack}`);
  await page.evaluate(() => (navigator.mediaDevices.getUserMedia = () => Promise.reject()));
  await button(page, "Scan QR codes").click();
  await expect(page.getByText("The camera can't be used")).toBeVisible();
  await page.keyboard.press("Escape");
  // The phone is held askew and a little out of focus, in poor light.
  await page.evaluate(
    async (bytes) => {
      const screen = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
      const pen = canvas.getContext("2d");
      pen.fillRect(0, 0, 1280, 720);
      pen.setTransform(new DOMMatrix().translate(640, 360).rotate(7).scale(1, 0.94));
      pen.filter = "blur(0.8px) contrast(0.6)";
      setInterval(() => pen.drawImage(screen, -300, -300, 600, 600), 100);
      window.camera = canvas.captureStream();
      navigator.mediaDevices.getUserMedia = async () => window.camera;
    },
    [...(await pupil.locator(".qr").screenshot())],
  );
  await button(page, "Scan QR codes").click();
  await expect(page.locator("dialog")).toContainText("Zoë has handed in.");
  await page.keyboard.press("Escape");
  await expect(standings(page, "Zoë")).toHaveText(Array(12).fill("Solved"));
  expect(await page.evaluate(() => window.camera.active)).toBe(false);
});

test("forty pupils by a hundred boards are marked, on a page that does not scroll sideways", async ({
  page,
}) => {
  test.slow();
  const pack = packOf(["cages --size 6 --difficulty hard --count 100"]);
  await page.goto(`packs/#${pack}/1`);
  await inPlay(page, 1);
  await toPack(page);
  await winAll(page, pack);
  const links = [];
  for (let number = 0; number < 40; number++) {
    links.push(await handIn(page, `Pupil ${number}`));
    await expect(page.getByText("Send the file instead")).toBeVisible();
    await page.keyboard.press("Escape");
  }
  await link(page, "Class results").click();
  await pasteHandIns(page, links.join("\n"));
  await expect(page.locator('td[data-standing="won"]')).toHaveCount(4000);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await exported(page)).split("\n")).toHaveLength(4001);
});

test("a hand-in's QR code is whole on every screen, with no scrolling", async ({ freshPage }) => {
  const pack = packOf(["cages --size 4"]);
  for (const viewport of [...SIZES, { width: 568, height: 320 }]) {
    const page = await freshPage({ viewport });
    await page.goto(`./#${pack}`);
    await handIn(page, "Pupil");
    await expect(button(page, "Share the link")).toBeFocused();
    await expect(page.locator(".qr")).toBeInViewport({ ratio: 1 });
  }
});
