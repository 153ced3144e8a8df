// What goes into one element: a player or a bare figure, as its attributes say.

import { Figure, Player } from "./guests.js";
import { addStyles } from "./styles.js";

/**
 * @typedef {{ bundle(name: string): Promise<any>, styles(): Promise<string> }} Files
 * @typedef {{ bundle: any, rules: string, spares: Player[] }} Code
 * @typedef {(state: object) => void} Report
 */

/**
 * Each released loader uses these three, so they must not change.
 * @typedef {object} Embedder
 * @property {(element: HTMLElement) => Promise<void>} preload
 * @property {(element: HTMLElement) => boolean} isLoaded
 * @property {(element: HTMLElement, report: Report, onChange: () => void) => Embedding} embed
 */

const FIGURE_RULES = "div, svg { position: absolute; inset: 0; width: 100%; height: 100% }";
// In a link's folds (`.f`), a compound move is nine hex digits and `z`.
const COMPOUND_IN_LINK = /\.f[^.]*[\da-f]{9}z/;

/** @type {WeakMap<HTMLElement, string>} the larger bundle that a smaller one has handed an element on to */
const handedOn = new WeakMap();

/**
 * The smallest that seems to do. A bundle hands on what it cannot read or show.
 * @param {HTMLElement} element
 * @returns {string}
 */
function bundleName(element) {
  const [controls, link, folds] = ["controls", "link", "folds"].map((name) => element.getAttribute(name) ?? "");
  const isBare = controls ? controls.trim() === "bare" : link.includes(".ibare.");
  const puzzle = element.localName.replace("ringfold-", "");
  const hasCompound = folds.includes("compound") || COMPOUND_IN_LINK.test(link);
  const isFree = controls ? controls.trim() === "free" : !isBare && !folds && !link.includes(".f");
  const isIn3d = element.hasAttribute("solid") || link.includes(".d1.");
  const isSolid = hasCompound || (isFree && isIn3d);
  const kind = puzzle === "magic" && isSolid ? "solid-element" : isBare ? "figure" : "element";
  return handedOn.get(element) ?? `${puzzle}-${kind}`;
}

/**
 * @param {Files} files
 * @param {string} page the address of the full page, or "" if there is none
 * @returns {Embedder}
 */
export function createEmbedder(files, page) {
  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();
  /** @type {Map<string, Code>} */
  const loaded = new Map();
  const load = async (/** @type {string} */ name) => {
    const [bundle, rules] = await Promise.all([files.bundle(name), name.endsWith("figure") ? FIGURE_RULES : files.styles()]);
    loaded.set(name, { bundle, rules, spares: [] });
  };
  return {
    async preload(element) {
      const name = bundleName(element);
      if (!loading.has(name)) loading.set(name, load(name));
      await loading.get(name)?.catch((error) => {
        loading.delete(name);
        throw error;
      });
    },
    isLoaded: (element) => loaded.has(bundleName(element)),
    embed: (element, report, onChange) => new Embedding(element, page, () => loaded.get(bundleName(element)), report, onChange),
  };
}

export class Embedding {
  /** @type {{ guest: Player | Figure, code: Code } | undefined} */
  #shown;
  #isStale = true;
  /** @type {IntersectionObserver | undefined} */
  #audience;
  /** Whether it plays when it is next seen. */
  #isCued = false;

  /**
   * @param {HTMLElement} element
   * @param {string} page
   * @param {() => Code | undefined} findCode what its attributes need, if that has loaded
   * @param {Report} report
   * @param {() => void} onChange must lead to `refresh`, once the code is there
   */
  constructor(element, page, findCode, report, onChange) {
    this.element = element;
    this.page = page;
    this.findCode = findCode;
    this.report = report;
    this.watcher = new MutationObserver(() => (this.#expire(), onChange()));
  }

  /** @returns {boolean} whether its attributes, as they stand, are on show */
  refresh() {
    if (this.watcher.takeRecords().length > 0) this.#expire();
    const code = this.findCode();
    if (!this.#isStale || !code) return !this.#isStale;
    this.#isStale = false;
    if (this.#shown?.code !== code) {
      this.#dismiss();
      this.#shown = { code, guest: bundleName(this.element).endsWith("figure") ? new Figure(code.bundle) : (code.spares.pop() ?? new Player(code.bundle)) };
      this.dress();
    }
    const isShown = this.#shown.guest.serve(this);
    this.watcher.observe(this.element, { attributeFilter: [...this.#shown.guest.asked] });
    if (!isShown) {
      this.#isStale = true;
      handedOn.set(this.element, bundleName(this.element).replace("element", "solid-element").replace("figure", "element"));
      return this.refresh();
    }
    this.#awaitAudience(this.#shown.guest);
    return true;
  }

  /** @returns {void} */
  dress() {
    if (this.#shown) addStyles(this.element, this.#shown.code.rules);
  }

  /**
   * @param {string} verb
   * @param {number} step
   * @returns {void}
   */
  steer(verb, step) {
    this.#isCued = false;
    this.#shown?.guest.steer(verb, step);
  }

  /** @returns {void} */
  destroy() {
    this.watcher.disconnect();
    this.#audience?.disconnect();
    this.#expire();
    this.#dismiss();
  }

  /** @returns {void} */
  #expire() {
    this.#isStale = true;
    handedOn.delete(this.element);
  }

  /** @returns {void} */
  #dismiss() {
    const root = /** @type {ShadowRoot} */ (this.element.shadowRoot);
    // The first is the loader's.
    root.adoptedStyleSheets = root.adoptedStyleSheets.slice(0, 1);
    this.#shown?.guest.serve();
    if (this.#shown?.guest instanceof Player) this.#shown.code.spares.push(this.#shown.guest);
    this.#shown = undefined;
  }

  /**
   * Autoplay runs only while the element is seen.
   * @param {Player | Figure} guest
   * @returns {void}
   */
  #awaitAudience(guest) {
    this.#audience?.disconnect();
    this.#isCued = guest.autoplays && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!this.#isCued) return;
    const follow = (/** @type {IntersectionObserverEntry} */ { intersectionRatio }) => {
      const isSeen = intersectionRatio >= 0.3;
      if (isSeen ? this.#isCued : guest.isPlaying) {
        guest.steer(isSeen ? "play" : "pause", 0);
        this.#isCued = !isSeen;
      }
    };
    this.#audience = new IntersectionObserver((entries) => entries.forEach(follow), { threshold: 0.3 });
    this.#audience.observe(this.element);
  }
}
