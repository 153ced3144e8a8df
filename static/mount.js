// Puts a player into an element. Every ringfold.js ever released calls `load`, so it must not change.

/** The attributes that the player reads. `theme` is left to the style sheet. */
const ATTRIBUTES = "link controls step caption tiles position folds art goal solid size notation setup moves ends-solved".split(" ");

/**
 * @param {string} puzzle
 * @param {URL} site
 * @returns {Promise<(element: HTMLElement, report: (state: object) => void) => { destroy(): void }>}
 */
export async function load(puzzle, site) {
  const wasm = fetch(new URL(`${puzzle}-element_bg.wasm`, import.meta.url));
  const css = fetch(new URL("puzzle.css", import.meta.url)).then((response) => response.text());
  const [bundle, rules] = await Promise.all([import(`./${puzzle}-element.js`), css, wasm]);
  await bundle.default({ module_or_path: wasm });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);

  return (element, report) => {
    const shadow = /** @type {ShadowRoot} */ (element.shadowRoot);
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
    let stop = start(bundle, element, site, report);
    const watcher = new MutationObserver(() => {
      stop();
      stop = start(bundle, element, site, report);
    });
    watcher.observe(element, { attributeFilter: ATTRIBUTES });
    return {
      destroy() {
        watcher.disconnect();
        stop();
      },
    };
  };
}

/**
 * Yew cannot mount twice on one node, so each start has a fresh one.
 * @param {{ mount(host: object): () => void }} bundle
 * @param {HTMLElement} element
 * @param {URL} site
 * @param {(state: object) => void} report
 * @returns {() => void} stops the player
 */
function start(bundle, element, site, report) {
  const root = Object.assign(document.createElement("div"), { className: "ringfold guest" });
  element.shadowRoot?.replaceChildren(root);
  return bundle.mount({
    root,
    page: new URL("index.html", site).href,
    attribute: (/** @type {string} */ name) => element.getAttribute(name),
    report: (/** @type {object} */ state) => root.parentNode && report(state),
    fail(/** @type {string} */ error) {
      root.append(Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent: error }));
      report({ error });
    },
  });
}
