// The release that the page was loaded with. src/ui/release.rs uses it too.

/**
 * @param {Document} page
 * @returns {string | undefined}
 */
function folderOf(page) {
  return page.querySelector("script[data-release]")?.getAttribute("data-release") ?? undefined;
}

/** @returns {string} where its files are, relative to the page */
export function folder() {
  return folderOf(document) ?? "./";
}

/**
 * It asks for the page itself, so that a reload is sure to get the new one.
 * @returns {Promise<boolean>} whether the host now serves another release
 */
export async function isReplaced() {
  const latest = await fetch(location.href, { cache: "reload" }).then((response) => response.text(), () => "");
  return (folderOf(new DOMParser().parseFromString(latest, "text/html")) ?? folder()) !== folder();
}
