import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
    // The tests of offline play and of releases switch it on.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
