// A host serves 404.html at any depth, so it has to look for the app's root.

/**
 * @param {string} name
 * @param {URL} folder
 */
const exists = (name, folder) =>
  fetch(new URL(name, folder)).then(
    (response) => response.ok,
    () => false,
  );

/** @param {URL} folder */
async function linkToRoot(folder) {
  if (await exists("manifest.webmanifest", folder)) {
    const lobby = folder.href + ((await exists("./", folder)) ? "" : "index.html");
    for (const link of document.links) link.setAttribute("href", lobby);
  } else if (folder.pathname !== "/") await linkToRoot(new URL("..", folder));
}

addEventListener("DOMContentLoaded", () => linkToRoot(new URL(".", location.href)));
