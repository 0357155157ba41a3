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

function note() {
  if (!location.hash.startsWith("#GP1H")) return;
  const line = `${location.hash.slice(1)}\n`;
  try {
    sessionStorage.setItem(KEY, stored() + line);
  } catch {
    held += line;
  }
}

export function noteArrivals() {
  note();
  // The router hears this event too, but later. It would be ahead of `hashchange`.
  addEventListener("popstate", note);
}

export const hasArrivals = () => stored() + held !== "";

export function takeArrivals() {
  const lines = stored() + held;
  if (stored()) sessionStorage.removeItem(KEY);
  held = "";
  return lines;
}
