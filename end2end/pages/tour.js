// A walk through every screen, in any language. Each part calls `look` with the name of what it shows.

import { ROUTES } from "../../scripts/lib/routes.mjs";
import { MODES, button, codeOf, expect, finish, gridproof } from "../fixtures.js";
import { packOf } from "./packs.js";

async function open(page, address, sign = "#app h1") {
  await page.goto("about:blank", { waitUntil: "load" });
  await page.goto(address);
  await expect(page.locator(sign).first()).toBeVisible();
}

async function routes(page, words, look) {
  for (const route of ["", ...ROUTES]) {
    await open(page, `./${route && `${route}/`}`);
    if (MODES.includes(route)) await page.locator("summary").first().click();
    await look(route || "lobby");
  }
}

async function games(page, words, look) {
  for (const mode of MODES) {
    await open(page, `./#${gridproof(`generate ${mode} --difficulty easy --seed 1`)}`, ".board");
    await codeOf(page);
    await look(`${mode}-play`);
    for (const name of ["pause", "menu"]) {
      await button(page, words[name]).click();
      await look(`${mode}-${name}`);
      await page.keyboard.press("Escape");
      await expect(page.locator("dialog")).toHaveCount(0);
    }
    await page.keyboard.press("h");
    await button(page, words["hint-why"]).click();
    await look(`${mode}-hint`);
    await expect(async () => {
      await page.keyboard.press("Shift+H");
      await expect(finish(page)).toBeVisible({ timeout: 50 });
    }).toPass({ intervals: [0] });
    await look(`${mode}-finish`);
  }
  for (const route of ["", "leaderboard/"]) {
    await open(page, `./${route}`);
    await page.waitForLoadState("networkidle");
    await look(`played-${route.slice(0, -1) || "lobby"}`);
  }
}

async function teaching(page, words, look) {
  for (const name of [...MODES, "line-sum"]) {
    await open(page, `learn/#${name}`, ".board");
    await look(`learn-${name}`);
  }
  await open(page, `./#${gridproof("generate cages --difficulty expert --seed 1")}`, ".board");
  await button(page, words["cages-workbench"]).click();
  await look("workbench");
  await button(page, words["cages-listing"]).click();
  await look("combinations");
  const crossnumber = gridproof("generate crossword --style crossnumber --seed 1");
  await open(page, `./#${crossnumber}`, ".board");
  await look("crossnumber");
  await button(page, words["crossword-clues"]).click();
  await look("crossnumber-clues");
  await open(page, `print/#${crossnumber}`, ".sheet");
  await look("worksheet");
}

async function making(page, words, look) {
  for (const mode of MODES) {
    await open(page, `editor/#${gridproof(`generate ${mode} --seed 1`)}`, ".editor");
    await button(page, words["editor-verify"]).click();
    await expect(page.locator(".verdict")).toBeVisible();
    await look(`${mode}-editor`);
  }
  const pack = packOf(["cages --size 3", "match"], "--title 7b --hints 1");
  for (const [name, address, press] of [
    ["pack-game", `packs/#${pack}/1`, "pause"],
    ["pack", `packs/#${pack}`, "hand-in"],
    ["maker", "packs/#new", "maker-add"],
    ["pack-class", `class/#${pack}`, "class-paste"],
  ]) {
    await open(page, address);
    await expect(button(page, words[press])).toBeVisible();
    await look(name);
    await button(page, words[press]).click();
    await look(`${name}-dialog`);
  }
}

export const TOUR = { routes, games, teaching, making };
