// The main paths through the one file, as a script that runs in the page, so that any engine can.

import { expect, gridproof } from "../fixtures.js";
import { packOf } from "./packs.js";

/** Runs in the page. Downloads are kept in `window.files`, since no two drivers catch them alike. */
function lendHelpers() {
  window.until = async (find) => {
    for (let tries = 0; tries < 750; tries++) {
      if (find()) return find();
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`${find} never held in: ${document.body.innerText}`);
  };
  const named = (text) =>
    [...document.querySelectorAll("a, button, label")].findLast(
      (it) => it.textContent.trim() === text && it.checkVisibility(),
    );
  window.press = async (text) => (await window.until(() => named(text))).click();
  window.sees = (text) => window.until(() => document.body.innerText.includes(text));
  window.type = async (selector, value) => {
    Object.assign(await window.until(() => document.querySelector(selector)), { value });
    document.querySelector(selector).dispatchEvent(new Event("input", { bubbles: true }));
  };
  window.choose = async (files) => {
    const [input, chosen] = [
      await window.until(() => document.querySelector("[type=file]")),
      new DataTransfer(),
    ];
    for (const file of files) chosen.items.add(new File([file], "chosen.txt"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  };
  window.files = [];
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => (blob.type || window.files.push(blob), create(blob));
  const click = HTMLElement.prototype.click;
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) click.call(this);
  };
  return window.until(() => document.documentElement.matches("[data-ready]")).then(() => true);
}

/**
 * `run` evaluates a function in the page and awaits it, and `reload` loads the page again.
 * It starts at the lobby, and gives the size of the copy that the file makes of itself.
 */
export async function walkMainPaths({ run, reload }) {
  await run(lendHelpers);
  const board = gridproof("generate cages --size 4 --seed 1");
  await run(async (board) => {
    await window.press("Paste a board");
    await window.type("textarea", board);
    await window.press("Open");
    await window.press("Hint");
    await window.until(() => document.querySelector(".hint-panel:not([hidden])"));
  }, board);
  await reload();
  await run(lendHelpers);
  const resumed = await run(async () => {
    await window.until(() => document.querySelector("[data-board=cages]"));
    const { hash } = location;
    history.back();
    await window.sees("For teachers and makers");
    return hash;
  });
  expect(resumed).toBe(`#/play/${board}`);

  const pack = packOf(["cages --size 4", "chain"]);
  const handIn = await run(async (pack) => {
    location.hash = pack;
    await window.press("Hand in");
    await window.type("dialog input", "Sam");
    document.querySelector("dialog form").requestSubmit();
    await window.press("Save as a file");
    await window.press("Close");
    await window.press("Class results");
    await window.sees("Paste hand-ins");
    await window.choose(window.files);
    await window.until(() => document.querySelector("tbody th")?.textContent.includes("Sam"));
    return window.files[0].text();
  }, pack);
  expect(gridproof(`results ${pack}`, handIn)).toContain("Sam");

  const [exported, copy] = await run(async (pack) => {
    location.hash = `/print/${pack}`;
    await window.until(() => document.querySelectorAll(".sheet figure").length === 2);
    location.hash = "/settings/";
    await window.press("Export progress");
    await window.press("Download Gridproof");
    await window.until(() => window.files.length === 3);
    localStorage.clear();
    await window.choose([window.files[1]]);
    await window.until(() => Object.keys(localStorage).some((key) => key.includes(":hand-in:")));
    return [await window.files[1].text(), window.files[2].size];
  }, pack);
  expect(exported).toContain(board);
  return copy;
}
