import AxeBuilder from "@axe-core/playwright";
import { codeOf, expect, gridproof } from "../fixtures.js";

export const THEMES = ["warm-paper", "jungle", "neon-city", "midnight-ink", "rose-gold"];

export const largest = (mode) =>
  gridproof(`generate ${mode} --difficulty hard --seed 1${mode === "chain" ? " --size 8" : ""}`);

export async function openLargest(page, mode) {
  await page.goto(`./#${largest(mode)}`);
  await codeOf(page);
}

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Every rule in the first theme; in the others, those that a theme can affect. */
export async function audit(page, what) {
  for (const [index, theme] of THEMES.entries()) {
    await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      // A colour on its way from the last theme is of neither.
      for (const it of document.getAnimations()) if (it instanceof CSSTransition) it.finish();
    }, theme);
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (
      index === 0 ? axe.withTags(WCAG) : axe.withRules(["color-contrast", "target-size"])
    ).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
    );
    expect.soft(found, `${what} in ${theme}`).toEqual([]);
  }
}
