// A host serves 404.html at any depth, so it has to look for the app's root.

/** @param {URL} folder */
async function linkToRoot(folder) {
  const manifest = await fetch(new URL("manifest.webmanifest", folder), { method: "HEAD" });
  if (manifest.ok) document.getElementById("lobby")?.setAttribute("href", folder.href);
  else if (folder.pathname !== "/") await linkToRoot(new URL("..", folder));
}

addEventListener("DOMContentLoaded", () => linkToRoot(new URL(".", location.href)));
