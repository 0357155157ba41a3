// What the three engines' tests of printing share.

import { inflateSync } from "node:zlib";

const POINTS = { A4: [595, 842], Letter: [612, 792] };

export const PAPERS = Object.keys(POINTS);

/** The name of each page's paper, or its size where it is neither. */
export function papersOf(pdf) {
  const text = Buffer.from(pdf).toString("latin1");
  // Firefox compresses its pages' dictionaries.
  const packed = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)].map(([, stream]) =>
    inflateSync(Buffer.from(stream, "latin1")).toString("latin1"),
  );
  const boxes = [text, ...packed].join().matchAll(/\/MediaBox \[ ?0 0 ([\d.]+) ([\d.]+) ?\]/g);
  return [...boxes].map(([box, ...size]) => {
    const fits = (paper) => POINTS[paper].every((side, axis) => Math.abs(side - size[axis]) <= 1);
    return PAPERS.find(fits) ?? box;
  });
}

/** Runs in the page, so any engine can: makes the usual set, of one sheet and its answers. */
export async function makeTwoSheets(paper) {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 20));
    return find();
  };
  const control = (text) =>
    [...document.querySelectorAll("label, button")].find((it) => it.textContent.trim() === text);
  await until(() => document.documentElement.hasAttribute("data-ready"));
  (await until(() => control("Make worksheets"))).click();
  (await until(() => control(paper))).click();
  await until(() => document.querySelectorAll(`.sheet.${paper}`).length === 2);
}
