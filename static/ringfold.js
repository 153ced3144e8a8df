// Defines <ringfold-magic> and <ringfold-cube>, and fetches a puzzle's code when one is near.
//
// Hosts cache this file as they please, so it knows nothing that a release might change: it asks
// release.json where the current one is, and all else comes from there.

/**
 * @typedef {{ destroy(): void }} Mounted
 * @typedef {(element: HTMLElement, report: (state: object) => void) => Mounted} Mount
 */

const site = new URL(".", import.meta.url);

/** @type {Map<string, Promise<Mount>>} */
const puzzles = new Map();

/**
 * @param {string} puzzle
 * @returns {Promise<Mount>}
 */
async function fetchPuzzle(puzzle) {
  const { folder } = await (await fetch(new URL("release.json", site), { cache: "no-cache" })).json();
  const release = await import(new URL(`${folder}mount.js`, site).href);
  return release.load(puzzle, site);
}

const box = new CSSStyleSheet();
box.replaceSync(":host { display: block; height: 400px; contain: content; } :host([hidden]) { display: none; }");

const lookout = new IntersectionObserver(
  (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && /** @type {PuzzleElement} */ (target).ready.catch(() => {})),
  { rootMargin: "400px" },
);

class PuzzleElement extends HTMLElement {
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {Mounted | undefined} */
  #mounted;
  /** @type {object | null} */
  #state = null;
  #root = this.attachShadow({ mode: "open" });

  constructor() {
    super();
    this.#showFallback();
  }

  /**
   * Settles once the puzzle, or its error, is on show. Asking starts an element that is far away.
   * @returns {Promise<void>}
   */
  get ready() {
    return (this.#ready ??= this.#start());
  }

  /** @returns {object | null} */
  get state() {
    return this.#state;
  }

  /** @returns {void} */
  connectedCallback() {
    if (!this.#ready) lookout.observe(this);
  }

  /** @returns {void} */
  disconnectedCallback() {
    lookout.unobserve(this);
    // An element that is only being moved is back by then, and keeps its game.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  /** @returns {Promise<void>} */
  async #start() {
    lookout.unobserve(this);
    const puzzle = this.localName.replace("ringfold-", "");
    const loading = puzzles.get(puzzle) ?? fetchPuzzle(puzzle);
    puzzles.set(puzzle, loading);
    const mount = await loading.catch((error) => {
      puzzles.delete(puzzle);
      this.#showFallback("This puzzle could not be loaded.");
      throw error;
    });
    if (!this.isConnected) return this.#stop();
    await new Promise((shown) => {
      if (this.#mounted) return shown(undefined);
      this.#mounted = mount(this, (state) => {
        const changed = this.#state && JSON.stringify(state) !== JSON.stringify(this.#state);
        this.#state = state;
        shown(undefined);
        // Later, so that a listener can do as it likes without landing in the middle of a render.
        if (changed) queueMicrotask(() => this.dispatchEvent(new CustomEvent("change", { detail: state, bubbles: true })));
      });
    });
  }

  /** @returns {void} */
  #stop() {
    this.#mounted?.destroy();
    this.#mounted = this.#ready = undefined;
    this.#state = null;
    this.#showFallback();
  }

  /**
   * @param {string} [message]
   * @returns {void}
   */
  #showFallback(message = "") {
    this.#root.adoptedStyleSheets = [box];
    this.#root.replaceChildren(message, document.createElement("slot"));
  }
}

for (const name of ["ringfold-magic", "ringfold-cube"]) {
  if (!customElements.get(name)) customElements.define(name, class extends PuzzleElement {});
}
