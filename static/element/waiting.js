// The elements that are in a document, and have not started. Each starts when it is scrolled near, or printed.

/** Milliseconds after the page has loaded, when the code of far elements is fetched, so that they can be printed. */
const PRELOAD_DELAY = 3000;

/** @typedef {{ preload(): void, start(): void }} Starter */

export class Waiting {
  /** @type {Map<Element, Starter>} */
  #starters = new Map();
  #nearness = new IntersectionObserver((entries) => entries.forEach((entry) => entry.isIntersecting && this.#starters.get(entry.target)?.start()), { rootMargin: "400px" });
  #isPreloadDue = false;

  constructor() {
    addEventListener("load", () => this.#preloadSoon());
    addEventListener("beforeprint", () => [...this.#starters.values()].forEach((starter) => starter.start()));
    // Those that could not be loaded are still waiting. Observing one anew tells again whether it is near.
    addEventListener("online", () => {
      this.#nearness.disconnect();
      for (const element of this.#starters.keys()) this.#nearness.observe(element);
    });
  }

  /**
   * @param {Element} element
   * @param {Starter} starter
   * @returns {void}
   */
  add(element, starter) {
    // The first is most likely in view, and the observer would tell so only after the page has been laid out.
    if (this.#starters.size === 0) starter.preload();
    this.#starters.set(element, starter);
    this.#nearness.observe(element);
    if (document.readyState === "complete") this.#preloadSoon();
  }

  /**
   * @param {Element} element
   * @returns {void}
   */
  remove(element) {
    this.#starters.delete(element);
    this.#nearness.unobserve(element);
  }

  /** @returns {void} */
  #preloadSoon() {
    if (this.#isPreloadDue) return;
    this.#isPreloadDue = true;
    setTimeout(() => {
      this.#isPreloadDue = false;
      this.#starters.forEach((starter) => starter.preload());
    }, PRELOAD_DELAY);
  }
}
