// Every hand-in reaches its class, or the teacher is told why it did not.

import { button, expect, gridproof, link, ready, saved, stored, test } from "./fixtures.js";
import { boardsOf, handIn, inPlay, packOf, pasteHandIns, toPack, winAll } from "./pages/packs.js";
import { fillStorage } from "./pages/storage.js";

const KEY_LENGTH = "gridproof:hand-in::".length + 24;

const rows = (page) => page.getByRole("rowheader");

async function handInsOf(pupil, pack, names) {
  await pupil.goto(`packs/#${pack}`);
  const links = [];
  for (const name of names) {
    links.push(await handIn(pupil, name));
    await pupil.keyboard.press("Escape");
  }
  return links;
}

async function openClass(page, pack) {
  await page.goto(`class/#${pack}`);
  await expect(page.locator(".class .empty")).toBeVisible();
}

const pupils = (count) => Array.from({ length: count }, (_, at) => `Pupil ${at + 10}`);

test("hand-ins that storage has no room for are named, and never counted", async ({
  page,
  freshPage,
}) => {
  const pack = packOf(["cages --size 3"]);
  const links = await handInsOf(await freshPage(), pack, pupils(8));
  await openClass(page, pack);
  await fillStorage(page, Math.round(3.5 * (KEY_LENGTH + links[0].split("#")[1].length)));
  for (const lead of ["3 new, 0 updated, 0 here", "0 new, 0 updated, 3 here"]) {
    await pasteHandIns(page, links.join("\n"));
    await expect(page.locator(".banner")).toContainText(lead);
    await expect(page.locator(".banner")).toContainText("5 hand-ins were not saved: Pupil 13,");
    await page.reload();
    await expect(rows(page)).toHaveText(pupils(3));
  }
  await page.goto(links[7]);
  await expect(page.getByText("1 hand-in was not saved: Pupil 17.")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.reload();
  await expect(rows(page)).toHaveCount(4);
});

test("links opened in one tab faster than the app starts all arrive", async ({
  page,
  freshPage,
}) => {
  const pack = packOf(["cages --size 3"]);
  const links = await handInsOf(await freshPage(), pack, pupils(12));
  await openClass(page, pack);
  const hurry = async (addresses) => {
    let release;
    const slow = new Promise((resolve) => (release = resolve));
    await page.context().route("**/app_bg.wasm", (route) => slow.then(() => route.continue()));
    for (const address of addresses) await page.goto(address, { waitUntil: "domcontentloaded" });
    release();
    await ready(page);
  };
  await hurry(links.slice(0, 5));
  await expect(page.locator(".toast")).toHaveText("Hand-ins: 5 new, 0 updated, 0 here already.");
  await expect(rows(page)).toHaveText(pupils(5));

  await hurry([...links.slice(5, 7), "settings/"]);
  await expect(page.locator(".toast")).toHaveText("Hand-ins: 2 new, 0 updated, 0 here already.");

  for (const address of links.slice(7)) {
    await page.evaluate((to) => void setTimeout(() => location.assign(to)), address);
    await page.waitForTimeout(300);
  }
  await expect(rows(page)).toHaveText(pupils(12));
});

test("a link opens though its # is escaped, or punctuation follows it", async ({
  page,
  host,
  freshPage,
}) => {
  const pack = packOf(["cages --size 3 --count 2"]);
  const links = await handInsOf(await freshPage(), pack, pupils(4));
  await page.goto(`./#${pack}%2F2`);
  await inPlay(page, 2);
  const mangled = [
    links[0].replace("#", "%23"),
    links[1].replace("#", "%2523"),
    `${links[2]}).`,
    `${links[3]}%2F1`,
  ];
  for (const [at, address] of mangled.entries()) {
    await page.goto(address, { waitUntil: "commit" });
    await expect(rows(page)).toHaveText(pupils(at + 1));
  }
  await page.goto(`${host.url}%23${boardsOf(pack)[0]}).`, { waitUntil: "commit" });
  await expect(page.locator("[data-board=cages]")).toBeVisible();
});

test("a long hand-in leads with its file, and the class takes several files", async ({
  page,
  freshPage,
}) => {
  const pack = packOf(["cages --size 6 --count 80"]);
  const pupil = await freshPage();
  await pupil.goto(`packs/#${pack}/1`);
  await inPlay(pupil, 1);
  await toPack(pupil);
  await winAll(pupil, pack);
  await button(pupil, "Share").click();
  await expect(pupil.locator("dialog .primary")).toHaveText("Save as a file");
  await pupil.keyboard.press("Escape");
  const files = [{ name: "essay.txt", buffer: Buffer.from("My holiday") }];
  for (const name of ["Ada", "Zoë"]) {
    expect((await handIn(pupil, name)).length).toBeGreaterThan(2000);
    await expect(button(pupil, "Save as a file")).toBeFocused();
    files.push(await saved(pupil, () => pupil.keyboard.press("Enter")));
    await pupil.keyboard.press("Escape");
  }
  expect(files[1].name).toMatch(/^gridproof-Week-Ada-\w{3}\.txt$/);
  expect(gridproof(`results ${pack}`, files[1].buffer)).toContain("Ada,80,cages,won");

  await openClass(page, pack);
  const chosen = files.map((file) => ({ ...file, mimeType: "text/plain" }));
  await page.getByLabel("Open files").setInputFiles(chosen);
  await expect(rows(page)).toHaveText(["Ada", "Zoë"]);
  await expect(page.locator(".banner")).toContainText("In “essay.txt”: the text holds no hand-in");
});

test("Start afresh forgets the name, and namesakes see the tags and times that the class shows", async ({
  freshPage,
}) => {
  const pack = packOf(["cages --size 3"]);
  const pupil = await freshPage({ timezoneId: "Asia/Tokyo" });
  const teacher = await freshPage({ timezoneId: "Asia/Tokyo" });
  await openClass(teacher, pack);
  // A clock that is put in later can't cancel the timers that the app has set by then.
  await pupil.clock.setFixedTime("2027-03-04T23:00:00Z");
  await pupil.goto(`packs/#${pack}`);
  const seen = [];
  for (const minute of [41, 52]) {
    await pupil.clock.setFixedTime(`2027-03-04T23:${minute}:00Z`);
    await teacher.goto(await handIn(pupil, "Sam"));
    const stamp = await pupil.locator(".stamp").textContent();
    expect(stamp).toMatch(new RegExp(`^Tag \\w{3} · handed in 5 Mar 2027, 08:${minute}$`));
    await expect(rows(teacher)).toHaveCount(seen.push(stamp));
    await pupil.keyboard.press("Escape");
    await button(pupil, "Start afresh").click();
    await button(pupil.locator("dialog"), "Start afresh").click();
    await button(pupil, "Hand in").click();
    await expect(pupil.getByLabel("Your name")).toHaveValue("");
    await pupil.keyboard.press("Escape");
  }
  expect(JSON.stringify(await stored(pupil))).not.toContain('"Sam"');
  for (const stamp of seen) {
    const name = `Sam (${stamp.slice(4, 7)})`;
    const row = teacher.getByRole("row").filter({ hasText: name });
    await expect(row.locator(".when")).toHaveText(stamp.split("handed in ")[1]);
    await button(teacher, name).click();
    await expect(teacher.locator(".stamp")).toHaveText(stamp);
    await teacher.keyboard.press("Escape");
  }
});

test("the CSV has the separator of the language's Excel", async ({ page, freshPage }) => {
  const pack = packOf(["cages --size 3"]);
  const [sent] = await handInsOf(page, pack, ["Lee, Al"]);
  const teacher = await freshPage({ locale: "de-DE" });
  await openClass(teacher, pack);
  await teacher.goto(sent);
  await expect(rows(teacher)).toHaveCount(1);
  const { buffer } = await saved(teacher, () =>
    teacher.getByRole("button", { name: "CSV" }).click(),
  );
  expect(String(buffer)).toContain('\n"Lee, Al";1;cages;not-opened;0;0;0;0\n');
  expect(String(buffer).trim()).toBe(gridproof(`results ${pack} --separator semicolon`, sent));
});

test("a Crossword replay shows the clue of each move, and all the others", async ({ page }) => {
  const pack = packOf(["crossword --difficulty easy"]);
  await page.goto(`packs/#${pack}/1`);
  const crossword = await inPlay(page, 1);
  const clues = await page.locator(".clue-lists").first().locator("button").allTextContents();
  await crossword.winByPointer();
  await toPack(page);
  await page.goto(await handIn(page, "Ada"));
  await page.locator('td[data-standing="won"]').click();
  const listed = page.locator(".replay .clue-lists button");
  await expect(listed).toHaveText(clues);
  await expect(listed.last()).toBeVisible();
  const shown = new Set();
  for (let left = Number(await page.getByRole("slider").getAttribute("max")); left > 0; left--) {
    await button(page, "Next move").press("Enter");
    await expect(button(page, "Next move")).toBeFocused();
    await expect(page.locator(".replay .current-clue .sum")).toBeInViewport();
    shown.add(await page.locator(".replay .current-clue").textContent());
  }
  expect(shown.size).toBeGreaterThanOrEqual(clues.length / 2);
});

test("an Arabic name stays apart from the English count after it", async ({ page }) => {
  await page.goto(`packs/#${packOf(["cages --size 3"], "--title Week --author سارة")}`);
  await link(page, "My packs").click();
  const lefts = await page.locator(".card .detail").evaluate(({ firstChild: text }) =>
    ["س", "0", "of"].map((part) => {
      const [range, at] = [new Range(), text.data.indexOf(part)];
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

test("a link arrives though the next replaces it before the page's first script", async ({
  page,
  host,
  freshPage,
}) => {
  const pack = packOf(["cages --size 3"]);
  const links = await handInsOf(await freshPage(), pack, pupils(3));
  await openClass(page, pack);
  const [second, third] = links.slice(1).map((it) => JSON.stringify(new URL(it).hash));
  host.files["index.html"] = (body) =>
    String(body).replace(
      "<head>",
      `<head><script>location.hash = ${second}; history.pushState(null, "", ${third})</script>`,
    );
  await page.goto(links[0]);
  await expect(rows(page)).toHaveText(pupils(3));
});

test("links that find no room wait in the tab until there is some", async ({ page, freshPage }) => {
  const pack = packOf(["cages --size 3"]);
  const links = await handInsOf(await freshPage(), pack, pupils(2));
  await openClass(page, pack);
  await fillStorage(page);
  for (const address of links) {
    await page.goto(address);
    await expect(page.getByText("not saved")).toBeVisible();
  }
  await expect(page.getByText("2 hand-ins were not saved")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.goto(`class/#${pack}`);
  await expect(rows(page)).toHaveText(pupils(2));
});

test("saved mail is read whatever its bytes, and the teacher is told what the browser may clear", async ({
  page,
  freshPage,
}) => {
  await page.addInitScript(() => (navigator.storage.persisted = async () => false));
  const pack = packOf(["cages --size 3"]);
  const [one, two] = await handInsOf(await freshPage(), pack, pupils(2));
  const attached = `Content-Type: text/plain\nContent-Transfer-Encoding: base64\n\n${btoa(two)}\n`;
  const buffer = Buffer.from(`Grüße\n${one}\n> #${pack}\n\n${attached}`, "latin1");
  await page.goto("class/");
  await page.getByLabel("Open files").setInputFiles({ name: "a.eml", mimeType: "", buffer });
  await expect(rows(page)).toHaveText(pupils(2));
  await page.locator(".eviction").getByRole("button", { name: "Dismiss" }).press("Enter");
  await expect(page.getByRole("heading", { name: "Class results" })).toBeFocused();
  await page.reload();
  await expect(rows(page)).toHaveText(pupils(2));
  await expect(page.locator(".eviction")).toBeHidden();
});

test("Start afresh takes the last pupil's board off another tab", async ({ page, context }) => {
  const pack = packOf(["cages --size 3"]);
  await page.goto(`packs/#${pack}/1`);
  await (await inPlay(page, 1)).winByPointer();
  const other = await context.newPage();
  await other.goto(`packs/#${pack}`);
  await button(other, "Start afresh").click();
  await other.locator("dialog").getByRole("button", { name: "Start afresh" }).click();
  await expect(page.getByText("0 of 1 solved")).toBeVisible();
});

test("a dialog says itself that its link was copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.goto(`packs/#${packOf(["cages --size 3"])}`);
  await button(page, "Share").click();
  await button(page, "Share the link").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(["Link copied", ""]);
  await expect(page.getByText("Link copied")).toBeInViewport({ ratio: 1 });
});
