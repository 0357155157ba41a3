import { existsSync, readdirSync } from "node:fs";

const dist = new URL("../../dist/", import.meta.url);

/** The folders under the app's root that the build gave a page, from the route table. */
export const ROUTES = readdirSync(dist).filter((name) =>
  existsSync(new URL(`${name}/index.html`, dist)),
);
