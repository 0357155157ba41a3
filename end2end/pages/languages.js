import { FluentParser } from "@fluent/syntax";
import { readFileSync, readdirSync } from "node:fs";

const LOCALES = new URL("../../locales/", import.meta.url);
export const TAGS = readdirSync(LOCALES);

const own = ({ value, expression }) =>
  value ?? (expression.id?.name === "app" ? "Gridproof" : (expression.parse?.().value ?? ""));

/** A language's messages by their ids, without their arguments. */
export function wordsIn(tag) {
  const folder = new URL(`${tag}/`, LOCALES);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  const source = files.map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
  const messages = new FluentParser().parse(source).body.filter(({ type }) => type === "Message");
  return Object.fromEntries(
    messages.map(({ id, value }) => [id.name, value.elements.map(own).join("")]),
  );
}

/** The text that is off the screen, cut by a box, out of its control, or broken within a word. */
export const clipped = (page) =>
  page.evaluate(() => {
    const found = new Set();
    if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");
    const boxesOf = (node, start = 0, end = node.length) => {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      return [...range.getClientRects()].filter(({ width }) => width > 0);
    };
    const root = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    words: for (let node; (node = walker.nextNode());) {
      const parent = node.parentElement;
      const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!/\p{L}/u.test(node.data) || !isShown || parent.closest("svg, .code")) continue;
      const faults = [];
      const boxes = boxesOf(node);
      let scrolls = false;
      for (let box = parent; box && !scrolls; box = box.parentElement) {
        const [style, room] = [getComputedStyle(box), box.getBoundingClientRect()];
        // It is for screen readers alone.
        if (style.overflow === "hidden" && Math.min(room.width, room.height) <= 1) continue words;
        scrolls = /auto|scroll/.test(style.overflowY) && !box.matches("dialog");
        const holds = /hidden|clip/.test(style.overflow) || box.matches("button, a.button, .card");
        const sticksOut = ({ left, right, top, bottom, height }) =>
          left < room.left - 1 ||
          right > room.right + 1 ||
          top < room.top - height / 3 ||
          bottom > room.bottom + height / 3;
        if (holds && !scrolls && boxes.some(sticksOut)) faults.push("cut");
      }
      if (!scrolls && boxes.some(({ left, right }) => left < -1 || right > innerWidth + 1))
        faults.push("off the screen");
      for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}]{2,}/gu)) {
        const tops = boxesOf(node, index, index + word.length).map(({ top }) => Math.round(top));
        if (new Set(tops).size > 1 && getComputedStyle(parent).hyphens !== "auto")
          faults.push("broken");
      }
      for (const fault of faults) found.add(`${fault}: ${node.data.slice(0, 50)}`);
    }
    const pen = document.createElement("canvas").getContext("2d");
    for (const menu of root.querySelectorAll("select")) {
      const { font, paddingLeft, paddingRight } = getComputedStyle(menu);
      // The browser's arrow takes some 18 px.
      const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 18;
      pen.font = font;
      for (const { text } of menu.options)
        if (pen.measureText(text).width > room) found.add(`cut in its menu: ${text}`);
    }
    return [...found];
  });
