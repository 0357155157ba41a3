import { ROUTES } from "../scripts/lib/routes.mjs";
import { MODES, SIZES, button, expect, gridproof, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { contrast, distance, seenWith } from "./vision.js";
import { THEMES, audit, largest, openLargest } from "./pages/looks.js";

const SKINS = ["classic", "blueprint", "copper", "phosphor"];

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
  await expect(page.locator(".modes")).toBeVisible();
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
  await expect(page.locator(".modes")).toBeVisible();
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

const smallestText = (page) =>
  page.locator("[data-board]").evaluate((board) => {
    const sizes = [...board.querySelectorAll("*")]
      .filter((it) => [...it.childNodes].some((node) => node instanceof Text && node.data.trim()))
      .filter((it) => it.checkVisibility())
      .map((it) => {
        const { a, b } = it.getScreenCTM?.() ?? { a: 1, b: 0 };
        return parseFloat(getComputedStyle(it).fontSize) * Math.hypot(a, b);
      });
    return Math.min(...sizes);
  });

test("no text on the largest boards is under 11 px at 360×640", async ({ page }) => {
  for (const mode of MODES) {
    const size = { chain: " --size 8", circuit: " --size 10" }[mode] ?? "";
    await page.goto(`./#${gridproof(`generate ${mode} --difficulty hard --seed 1${size}`)}`);
    await expect(page.locator(`[data-board="${mode}"]`)).toBeVisible();
    await page.keyboard.press(mode === "circuit" ? "+" : "f");
    await expect(page.locator(mode === "cages" ? ".notes" : ".board").first()).toBeVisible();
    expect.soft(await smallestText(page), mode).toBeGreaterThanOrEqual(10.995);
  }
});

test("a small screen magnifies the selected cell of a large Cage Puzzle", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await openLargest(page, "cages");
  for (const key of ["Shift+Digit2", "Shift+Digit7"]) await page.keyboard.press(key);
  await expect(page.locator(".loupe span")).toHaveText("27");
  await expect(page.locator(".loupe")).toHaveCSS("font-size", "16px");
  for (const part of [".loupe", "[data-board]"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("a desktop has the board beside one panel, whose hint leaves the pad in view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const game = await CagesPage.open(page);
  await game.tap(0);
  await button(page, "Hint").click();
  await expect(page.locator(".hint-panel")).toBeVisible();
  await expect(button(page, "1")).toBeVisible();
  const [board, panel] = await Promise.all(
    ["[data-board]", ".hint-panel"].map((part) => page.locator(part).boundingBox()),
  );
  expect(board.width).toBeGreaterThan(800);
  expect(board.x + board.width).toBeLessThan(panel.x);
  await audit(page, "the desktop");
});

test("200% text never scrolls sideways or parts a board from its pad, and pinch-zoom is allowed", async ({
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
    for (const part of await page.locator("[data-board], .pad:not([hidden]), .circuit-tools").all())
      await expect.soft(part, address).toBeInViewport({ ratio: 0.99 });
    expect.soft((await page.locator(".stage").boundingBox()).height).toBeGreaterThan(210);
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
      page.locator(/#|embed/.test(address) ? ".board" : "html[data-ready] #app h1"),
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
    expect([await fill(".wedge"), await fill("text")]).toEqual([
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

test("each game's colour keeps the contrast of the tokens that it stands in for", async ({
  page,
}) => {
  await page.goto("./");
  const fronts = ["ink", "muted", "entry", "danger", "good", "warn"];
  for (const theme of THEMES) {
    for (const mode of MODES) {
      const names = [...fronts, mode, `${mode}-tint`, "paper", "surface", "on-accent", "line"];
      const colours = await tokens(page, { theme }, names);
      const check = (front, back, least) =>
        expect
          .soft(contrast(colours[front], colours[back]), `${front} on ${back} in ${theme}`)
          .toBeGreaterThanOrEqual(least);
      for (const front of [...fronts, mode]) check(front, `${mode}-tint`, 4.5);
      for (const back of ["paper", "surface", "on-accent"]) check(mode, back, 4.5);
      check("line", `${mode}-tint`, 3);
    }
  }
});
