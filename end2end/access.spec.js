import AxeBuilder from "@axe-core/playwright";
import { ROUTES } from "../scripts/lib/routes.mjs";
import {
  MODES,
  SIZES,
  button,
  codeOf,
  expect,
  finish,
  gridproof,
  paste,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";
import { contrast, distance, seenWith } from "./vision.js";

const THEMES = ["warm-paper", "jungle", "neon-city", "midnight-ink", "rose-gold"];
const SKINS = ["classic", "blueprint", "copper", "phosphor"];
const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const largest = (mode) =>
  gridproof(`generate ${mode} --difficulty hard --seed 1${mode === "chain" ? " --size 8" : ""}`);

async function openLargest(page, mode) {
  await page.goto(`./#${largest(mode)}`);
  await codeOf(page);
}

/** Every rule in the first theme; in the others, those that a theme can affect. */
async function audit(page, what) {
  for (const [index, theme] of THEMES.entries()) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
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

/** Opens a dialog, audits it, and checks that Esc hands the focus back. */
async function auditDialog(page, opener) {
  await opener.focus();
  await page.keyboard.press("Enter");
  await expect(page.locator("dialog")).toBeVisible();
  await audit(page, await page.locator("dialog h2").textContent());
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
}

test.describe("axe finds no violation", () => {
  test.slow();

  test("on any route", async ({ page }) => {
    for (const route of ["", "missing/", ...ROUTES.map((name) => `${name}/`)]) {
      await page.goto(`./${route}`);
      await expect(
        page.locator(route === "missing/" ? "h1:visible" : "html[data-ready] #app h1"),
      ).toBeVisible();
      await audit(page, route);
    }
  });

  for (const mode of MODES) {
    test(`in ${mode} and its rules`, async ({ page }) => {
      await openLargest(page, mode);
      await audit(page, mode);
      if (mode !== "circuit") await auditDialog(page, button(page, "How to play"));
      await page.goto(`${mode}/`);
      await page.getByText("How to play").click();
      await expect(page.locator(".rules li").first()).toBeVisible();
      await audit(page, `the rules of ${mode}`);
    });
  }

  test("in the dialogs, a hint and a board with errors", async ({ page }) => {
    await page.goto("./");
    for (const name of ["Start", "Paste a board"]) await auditDialog(page, button(page, name));
    await paste(page, "nonsense");
    await expect(page.locator(".error")).toBeVisible();
    await audit(page, "a refusal");
    const game = await CagesPage.open(page);
    await page.keyboard.press("f");
    for (const index of [0, 4, 9]) await game.tap(index, game.wrongDigit(index));
    await audit(page, "errors");
    for (const name of ["Pause", "Reset", "New"]) await auditDialog(page, button(page, name));
    await button(page, "Hint").click();
    await audit(page, "a hint");
  });

  test("in each editor, its verdict and its Load dialog", async ({ page }) => {
    for (const mode of ["cages", "chain", "circuit"]) {
      await page.goto(`editor/#${largest(mode)}`);
      await expect(page.getByRole("combobox")).toHaveValue(mode);
      await button(page, "Verify").click();
      await expect(page.locator(".verdict")).toBeVisible();
      await audit(page, `the ${mode} editor`);
    }
    await auditDialog(page, button(page, "Load"));
  });

  test("in Circuit's menu, practice and finish", async ({ page }) => {
    await page.goto("levels/");
    await page.locator(".level").first().click();
    await auditDialog(page, button(page, "Menu"));
    await page.locator("[data-board]").focus();
    for (const key of "ddss") await page.keyboard.press(key);
    await expect(finish(page)).toBeVisible();
    await audit(page, "a medal");
    await page.evaluate(() => localStorage.setItem("gridproof:setting:practice", "true"));
    await openLargest(page, "circuit");
    await button(page, "Hint").click();
    await expect(button(page, "Why?")).toBeVisible();
    await audit(page, "practice");
  });

  test("in the sponsor slot, a banner and the link to copy by hand", async ({ page, host }) => {
    host.files["config.json"] = JSON.stringify({
      ads: { enabled: true, preGame: { countdown: 0 } },
      colour: 1,
    });
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
    await page.goto(`./#${largest("cages")}`);
    await expect(page.locator(".banner")).toContainText("colour");
    await expect(button(page, "Skip")).toBeVisible();
    await audit(page, "the sponsor slot");
    await button(page, "Skip").click();
    await auditDialog(page, button(page, "Share"));
  });

  test("on the screens that a win fills", async ({ page }) => {
    await (await ChainPage.start(page)).winByPointer();
    await audit(page, "the finish screen");
    await CagesPage.open(page);
    await page.goto("./");
    await page.getByText("Badges to earn").click();
    await audit(page, "the lobby");
    await auditDialog(page, page.getByRole("button", { name: /^Give up/ }));
    await page.goto("leaderboard/");
    await expect(page.locator("table")).toBeVisible();
    await audit(page, "the leaderboard");
    await auditDialog(page, button(page, "Clear the leaderboard"));
    await page.goto("print/");
    await page.getByLabel("How many").fill("1");
    await button(page, "Make worksheets").click();
    await expect(page.locator(".sheet")).toHaveCount(2);
    await audit(page, "worksheets");
  });
});

/** The values of custom properties under these attributes of the root. */
const tokens = (page, attributes, names) =>
  page.evaluate(
    ([attributes, names]) => {
      const root = document.documentElement;
      Object.assign(root.dataset, attributes);
      return Object.fromEntries(
        names.map((name) => [name, getComputedStyle(root).getPropertyValue(`--${name}`)]),
      );
    },
    [attributes, names],
  );

test("every theme's and skin's tokens keep their contrast", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, "Start")).toBeVisible();
  const check = async (attributes, least, fronts, backs) => {
    const colours = await tokens(page, attributes, [...fronts, ...backs]);
    for (const front of fronts) {
      for (const back of backs) {
        expect
          .soft(
            contrast(colours[front], colours[back]),
            `${front} on ${back} in ${Object.values(attributes)}`,
          )
          .toBeGreaterThanOrEqual(least);
      }
    }
  };
  const grounds = ["paper", "surface", "soft", "tint"];
  const wires = Array.from({ length: 12 }, (_, index) => `wire-${index}`);
  for (const palette of ["usual", "colour-blind"]) {
    for (const theme of THEMES) {
      await check(
        { theme, palette },
        4.5,
        ["ink", "muted", "accent", "entry", "danger", "good", "warn"],
        grounds,
      );
      await check({ theme, palette }, 4.5, ["on-accent"], ["accent"]);
      await check({ theme, palette }, 3, ["line"], grounds);
    }
    for (const skin of SKINS) {
      await check({ skin, palette }, 4.5, ["pcb-ink", "pcb-hot"], ["pcb-board", "pcb-chip"]);
      await check(
        { skin, palette },
        3,
        ["pcb-line", "pcb-metal", "pcb-pin", "pcb-spark", ...wires],
        ["pcb-board"],
      );
    }
  }
});

test("the colour-blind palette's first six wires stay apart for each kind of colour blindness", async ({
  page,
}) => {
  await page.goto("./");
  await expect(button(page, "Start")).toBeVisible();
  const closest = async (palette, deficiency) => {
    const names = Array.from({ length: 6 }, (_, index) => `wire-${index}`);
    const seen = Object.values(await tokens(page, { palette }, names)).map((colour) =>
      seenWith(deficiency, colour),
    );
    return Math.min(...seen.flatMap((a, index) => seen.slice(0, index).map((b) => distance(a, b))));
  };
  for (const deficiency of ["protanopia", "deuteranopia", "tritanopia"]) {
    expect.soft(await closest("colour-blind", deficiency), deficiency).toBeGreaterThan(30);
  }
  // The measure can tell: the usual palette does not pass it.
  expect(await closest("usual", "deuteranopia")).toBeLessThan(30);
});

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
  });

for (const mode of MODES) {
  test(`${mode} is whole, with controls of 44 px, at each size`, async ({ page }) => {
    await openLargest(page, mode);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      expect(await overflow(page)).toEqual({ across: 0, down: 0 });
      await expect(page.locator("[data-board]")).toBeInViewport({ ratio: 0.99 });
      const small = await page
        .locator(".play :is(.button, .icon-button, .tool, .key):visible")
        .evaluateAll((controls) =>
          controls
            .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
            .map((control) => control.textContent),
        );
      expect(small).toEqual([]);
    }
  });
}

test("200% text never scrolls sideways or shrinks a board, and pinch-zoom is allowed", async ({
  page,
}) => {
  const addresses = [
    "",
    ...ROUTES.map((name) => `${name}/`),
    ...MODES.map((mode) => `#${largest(mode)}`),
  ];
  for (const address of addresses) {
    await page.goto(`./${address}`);
    await expect(
      page.locator(address.startsWith("#") ? "[data-board]" : "html[data-ready] #app h1"),
    ).toBeVisible();
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    expect.soft((await overflow(page)).across, address).toBe(0);
    if (!address.startsWith("#")) continue;
    await expect
      .poll(async () => (await page.locator("[data-board]").boundingBox()).width, address)
      .toBeGreaterThan(310);
    const clipped = await page
      .locator(".controls *:visible")
      .evaluateAll((parts) =>
        parts
          .map((part) => part.getBoundingClientRect())
          .filter(({ left, right }) => left < 0 || right > innerWidth),
      );
    expect.soft(clipped, address).toEqual([]);
  }
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute(
    "content",
    /maximum-scale|user-scalable/,
  );
  await expect(page.locator("html")).toHaveCSS("touch-action", "manipulation");
});

test("every stop of the Tab key has a focus ring, offset from its edge", async ({ page }) => {
  test.slow();
  const boards = MODES.map((mode) => `#${largest(mode)}`);
  const editors = ["cages", "chain", "circuit"].map((mode) => `editor/#${largest(mode)}`);
  for (const address of ["", ...ROUTES.map((name) => `${name}/`), ...boards, ...editors]) {
    await page.goto(`./${address}`);
    await expect(
      page.locator(address.includes("#") ? ".board" : "html[data-ready] #app h1"),
    ).toBeVisible();
    const stops = [];
    for (let press = 0; press < 45; press++) {
      await page.keyboard.press("Tab");
      const stop = await page.evaluate(() => {
        const focused = document.activeElement;
        if (focused === document.body || window.stops?.has(focused)) return undefined;
        (window.stops ??= new Set()).add(focused);
        const styles = [
          getComputedStyle(focused),
          getComputedStyle(focused, "::after"),
          getComputedStyle(focused.closest("label") ?? focused),
        ];
        const ringed = styles.some(
          ({ outlineStyle, outlineWidth, outlineOffset }) =>
            outlineStyle === "solid" && parseFloat(outlineWidth) >= 1 && outlineOffset !== "0px",
        );
        return {
          ringed,
          html: focused.outerHTML.slice(0, 90),
          keepsTab: focused.dataset.board === "circuit",
        };
      });
      if (stop) stops.push(stop);
      if (stop?.keepsTab) await page.keyboard.press("Escape");
    }
    expect.soft(stops.length, address).toBeGreaterThan(1);
    expect
      .soft(
        stops.filter(({ ringed }) => !ringed),
        address,
      )
      .toEqual([]);
  }
});

test.describe("in forced colours", () => {
  test.use({ forcedColors: "active", colorScheme: "dark", settings: { particles: false } });

  /** Whether an action changes how something looks, apart from the focus and the pointer. */
  async function shows(page, part, action) {
    const picture = async () => {
      await page.evaluate(() => document.activeElement.blur());
      await page.mouse.move(0, 0);
      return part.screenshot();
    };
    const before = await picture();
    expect(before.equals(await picture())).toBe(true);
    await action();
    return !before.equals(await picture());
  }

  test("what is chosen can be seen", async ({ page }) => {
    for (const mode of ["cages", "match", "crossword"]) {
      await openLargest(page, mode);
      const cell = page.locator("[data-cell]").last();
      expect.soft(await shows(page, cell, () => cell.click()), mode).toBe(true);
    }
    await openLargest(page, "cages");
    const pencil = button(page, "Pencil");
    expect.soft(await shows(page, pencil, () => pencil.click())).toBe(true);
    await page.goto("cages/");
    const hard = page.locator("label", { hasText: "Hard" });
    expect.soft(await shows(page, hard, () => hard.click())).toBe(true);
    await page.goto("settings/");
    const sound = page.getByRole("switch", { name: /^Sound/ });
    expect.soft(await shows(page, sound, () => sound.click())).toBe(true);
  });

  test("a picked tile's answers can be read", async ({ page }) => {
    await openLargest(page, "match");
    await page.locator("[data-cell]:has(.answer)").first().click();
    const answer = page.locator("[aria-selected] .answer").first();
    const fill = (part) => answer.locator(part).evaluate((it) => getComputedStyle(it).fill);
    expect([await fill("rect"), await fill("text")]).toEqual([
      "rgb(0, 0, 0)",
      "rgb(255, 255, 255)",
    ]);
  });
});

/** How many animations are running, and how many frames are asked for, over a second and a half. */
const activity = (page) =>
  page.evaluate(async () => {
    let frames = 0;
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (frames++, request(callback));
    await new Promise((resolve) => setTimeout(resolve, 1500));
    window.requestAnimationFrame = request;
    return (
      frames + document.getAnimations().filter(({ playState }) => playState === "running").length
    );
  });

test("reduced motion leaves nothing animating after a move", async ({ page }) => {
  const moves = {
    cages: ["1"],
    match: ["Enter", "ArrowRight", "Enter"],
    crossword: ["1"],
    chain: ["Enter"],
    circuit: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
  };
  for (const mode of MODES) {
    await openLargest(page, mode);
    await page.evaluate(() => {
      window.motions = [];
      for (const event of ["animationstart", "transitionstart"])
        addEventListener(event, ({ target }) => window.motions.push(target.outerHTML));
    });
    for (const key of ["ArrowRight", ...moves[mode]]) await page.keyboard.press(key);
    expect([await activity(page), await page.evaluate(() => window.motions)], mode).toEqual([
      0,
      [],
    ]);
  }
});

test.describe("with motion on and particles off", () => {
  test.use({ reducedMotion: "no-preference", settings: { particles: false } });

  test("an idle board does no per-frame work", async ({ page }) => {
    for (const mode of MODES) {
      await openLargest(page, mode);
      expect(await activity(page), mode).toBe(0);
    }
    await page.goto("settings/");
    await page.getByRole("switch", { name: /^Particles/ }).click();
    expect(await activity(page)).toBeGreaterThan(0);
  });
});
