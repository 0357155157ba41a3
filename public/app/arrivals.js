// A teacher may open one hand-in's link after another in a tab, faster than the app starts. Each is
// noted at once where it outlasts the page, until the app takes it.

const KEY = "gridproof:arrivals";

/** Stands in for storage that is blocked. */
let held = "";

function stored() {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} lines fragments, each with a line's end */
export function keepArrivals(lines) {
  try {
    sessionStorage.setItem(KEY, stored() + lines);
  } catch {
    held += lines;
  }
}

/** @param {string} address */
function note(address) {
  const { hash } = new URL(address);
  if (hash.startsWith("#GP1H")) keepArrivals(`${hash.slice(1)}\n`);
}

/** The addresses that this page had before its first script ran. A reload has none that are new. */
function earlierAddresses() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type !== "navigate") return [];
  const { navigation } = /** @type {{ navigation?: { entries(): NavigationHistoryEntry[] } }} */ (
    window
  );
  const entries = navigation?.entries().filter((entry) => entry.sameDocument) ?? [];
  return [visit.name, ...entries.map((entry) => entry.url ?? "")];
}

export function noteArrivals() {
  const earlier = earlierAddresses().filter((address) => address.includes("#"));
  new Set([...earlier, location.href]).forEach(note);
  // The router hears this event too, but later. It would be ahead of `hashchange`.
  addEventListener("popstate", () => note(location.href));
}

export const hasArrivals = () => stored() + held !== "";

export function takeArrivals() {
  const lines = stored() + held;
  if (stored()) sessionStorage.removeItem(KEY);
  held = "";
  return lines;
}
