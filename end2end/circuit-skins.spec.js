import { expect, test } from "./fixtures.js";

const SKINS = ["classic", "blueprint", "copper", "phosphor"];
const WIRES = Array.from({ length: 12 }, (_, pair) => `wire-${pair}`);
/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
// prettier-ignore
const DICHROMACIES = {
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};
/** From linear RGB to XYZ, with white at 1. */
// prettier-ignore
const XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

const times = (matrix, colour) =>
  matrix.map((row) => row.reduce((sum, weight, index) => sum + weight * colour[index], 0));

function contrast(first, second) {
  const [a, b] = [first, second].map((colour) => times(XYZ, colour)[1] + 0.05);
  return Math.max(a / b, b / a);
}

function lab(colour) {
  const visible = colour.map((channel) => Math.min(1, Math.max(0, channel)));
  const [x, y, z] = times(XYZ, visible).map((t) =>
    t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** Custom properties as linear RGB, under a skin and a palette. */
async function colours(page, skin, palette, names) {
  const computed = await page.evaluate(
    ([skin, palette, names]) => {
      Object.assign(document.documentElement.dataset, { skin, palette });
      return names.map((name) => {
        document.body.style.color = `var(--${name})`;
        return getComputedStyle(document.body).color;
      });
    },
    [skin, palette, names],
  );
  const linear = (byte) => (byte < 11 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return computed.map((rgb) => rgb.match(/\d+/g).map(Number).map(linear));
}

test.beforeEach(async ({ page }) => {
  await page.goto("levels/");
  await expect(page.getByRole("heading", { name: "Levels" })).toBeVisible();
});

test("every skin keeps 4.5:1 for figures and 3:1 for lines and wires", async ({ page }) => {
  const figures = ["pcb-ink", "pcb-hot"];
  const names = [...figures, "pcb-line", "pcb-metal", "pcb-pin", "pcb-spark", ...WIRES];
  for (const skin of SKINS) {
    for (const palette of ["usual", "colour-blind"]) {
      const [board, ...rest] = await colours(page, skin, palette, ["pcb-board", ...names]);
      for (const [index, name] of names.entries()) {
        const least = figures.includes(name) ? 4.5 : 3;
        expect(contrast(board, rest[index]), `${skin}, ${palette}: ${name}`).toBeGreaterThanOrEqual(
          least,
        );
      }
    }
  }
});

test("the colour-blind palette's first six wires stay 30 apart in CIELAB", async ({ page }) => {
  const wires = await colours(page, "classic", "colour-blind", WIRES.slice(0, 6));
  for (const [name, matrix] of Object.entries(DICHROMACIES)) {
    const seen = wires.map((wire) => lab(times(matrix, wire)));
    for (const [index, first] of seen.entries()) {
      for (const second of seen.slice(index + 1)) {
        const distance = Math.hypot(...first.map((value, axis) => value - second[axis]));
        expect(distance, `${name}: wire ${index}`).toBeGreaterThan(30);
      }
    }
  }
});
