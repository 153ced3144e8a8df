// The two options that decide an element's styles and its bundle, and so cannot wait for the bundle to read them.

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @returns {string | null | undefined} what the page's `<meta>` gives all its elements
 */
export function pageDefault(element, name) {
  return element.ownerDocument.querySelector(`meta[name="ringfold:${name}"]`)?.getAttribute("content")?.trim();
}

/**
 * @param {HTMLElement} element
 * @returns {boolean}
 */
export function isBare(element) {
  const inLink = /\.i(\w+)\./.exec(element.getAttribute("link")?.replace(/^.*#/, "") ?? "")?.[1];
  return (element.getAttribute("controls")?.trim() || inLink || pageDefault(element, "controls")) === "bare";
}
