// The custom elements themselves: their members, and when they start. `embedding.js` fills them.

import { addStyles } from "./styles.js";

/**
 * @typedef {import("./embedding.js").Embedder} Embedder
 * @typedef {import("./embedding.js").Embedding} Embedding
 */

const BOX = `:host { display: block; height: 400px; contain: content; break-inside: avoid }
:host(:is([controls="bare"], [link*=".ibare."]:not([controls]))) { display: inline-block; width: 96px; height: auto; aspect-ratio: 1; vertical-align: middle }
:host([hidden]) { display: none !important }`;

const SHARED = "link controls step theme caption camera text speed autoplay loop";
/** Each attribute is a property too. */
const ATTRIBUTES = {
  magic: `${SHARED} position folds tiles art edition goal solid front back`,
  cube: `${SHARED} size setup moves notation ends-solved colours show view mask facelets`,
};
const SWITCHES = ["autoplay", "loop", "solid", "ends-solved"];
const NUMBERS = ["size", "tiles", "speed"];
/** Milliseconds after a far element and its page have loaded, when its code is fetched, so that it can be printed. */
const PRELOAD_DELAY = 3000;

/**
 * @param {string} attribute
 * @returns {PropertyDescriptor & ThisType<HTMLElement>}
 */
function reflecting(attribute) {
  return {
    get() {
      const text = this.getAttribute(attribute);
      if (SWITCHES.includes(attribute)) return text !== null && text !== "false";
      return text !== null && NUMBERS.includes(attribute) ? Number(text) : text;
    },
    set(value) {
      if (value === null || value === undefined) return this.removeAttribute(attribute);
      const text = Array.isArray(value) ? value.join(attribute === "folds" ? "\n" : " ") : value === true ? "" : String(value);
      // A framework sets every property on each render, which must not start the puzzle afresh.
      if (text !== this.getAttribute(attribute)) this.setAttribute(attribute, text);
    },
  };
}

/**
 * Does nothing on a server.
 * @param {() => Promise<Embedder>} fetchRelease
 * @param {Embedder} [likely] what that will most likely give
 * @returns {void}
 */
export function define(fetchRelease, likely) {
  if (!globalThis.customElements) return;
  const PuzzleElement = elementClass(fetchRelease, likely);
  for (const [puzzle, attributes] of Object.entries(ATTRIBUTES)) {
    const properties = attributes.split(" ").map((name) => /** @type {const} */ ([name.replace("-s", "S"), reflecting(name)]));
    class Element extends PuzzleElement {
      constructor() {
        super();
        // A property that was set before this script ran would hide the real one.
        for (const [name] of properties.filter(([name]) => Object.hasOwn(this, name))) {
          const value = Reflect.get(this, name);
          Reflect.deleteProperty(this, name);
          Reflect.set(this, name, value);
        }
      }
    }
    Object.defineProperties(Element.prototype, Object.fromEntries(properties));
    if (!customElements.get(`ringfold-${puzzle}`)) customElements.define(`ringfold-${puzzle}`, Element);
  }
}

/**
 * @param {() => Promise<Embedder>} fetchRelease
 * @param {Embedder} [likely]
 * @returns {typeof HTMLElement}
 */
function elementClass(fetchRelease, likely) {
  /** @type {Promise<Embedder> | undefined} */
  let loading;
  /** @type {Embedder | undefined} */
  let release;
  const load = async () =>
    (release = await (loading ??= fetchRelease()).catch((error) => {
      loading = undefined;
      throw error;
    }));

  /** @type {Set<PuzzleElement>} those in a document that have not started */
  const waiting = new Set();
  /** @type {WeakMap<PuzzleElement, ReturnType<typeof setTimeout>>} */
  const timers = new WeakMap();
  const preload = () => {
    if (waiting.size > 0) load().then((own) => Promise.all([...waiting].map(own.preload))).catch(() => {});
  };
  /**
   * A bundle may hand an element on to a larger one. Drawing a detached clone finds that out, and fetches it.
   * @param {PuzzleElement} element
   * @returns {Promise<void>}
   */
  async function rehearse(element) {
    const [own, clone] = [await load(), /** @type {HTMLElement} */ (element.cloneNode())];
    const trial = own.embed(clone, () => {}, () => {});
    try {
      while (!trial.refresh()) await own.preload(clone);
    } finally {
      trial.destroy();
    }
  }
  /**
   * @param {PuzzleElement} element
   * @returns {void}
   */
  function prepareToPrint(element) {
    const later = () => waiting.has(element) && timers.set(element, setTimeout(() => rehearse(element).catch(() => {}), PRELOAD_DELAY));
    if (document.readyState === "complete") later();
    else addEventListener("load", later, { once: true });
  }
  const start = (/** @type {Element} */ element) => /** @type {PuzzleElement} */ (element).ready.then(preload, () => {});
  const lookout = new IntersectionObserver((entries) => entries.forEach((entry) => entry.isIntersecting && start(entry.target)), { rootMargin: "400px" });
  const watch = (/** @type {PuzzleElement} */ element) => (waiting.add(element), lookout.observe(element), prepareToPrint(element));
  const unwatch = (/** @type {PuzzleElement} */ element) => (waiting.delete(element), lookout.unobserve(element), clearTimeout(timers.get(element)));

  class PuzzleElement extends HTMLElement {
    /** @type {Embedding | undefined} */
    #embedding;
    /** @type {object | null} */
    #state = null;
    /** @type {(() => void)[]} */
    #onConnect = [];
    #root = this.attachShadow({ mode: "open" });

    static {
      // Printing cannot wait, so these start at once, with the code that is at hand.
      addEventListener("beforeprint", () => waiting.forEach((element) => release?.isLoaded(element) && (element.#embed(release).refresh() || start(element))));
      addEventListener("online", () => [...waiting].forEach((element) => (unwatch(element), watch(element))));
    }

    constructor() {
      super();
      this.#showFallback();
    }

    /**
     * Settles once its attributes, as they stand, are on show. Asking starts an element that is far away.
     * @returns {Promise<void>}
     */
    get ready() {
      return this.#settle();
    }

    /** @returns {object | null} */
    get state() {
      return this.#state;
    }

    /** @returns {Promise<void>} */
    play() {
      return this.#steer("play");
    }

    /** @returns {Promise<void>} */
    pause() {
      return this.#steer("pause");
    }

    /**
     * @param {number} step
     * @returns {Promise<void>}
     */
    async seek(step) {
      if (!(step >= 0)) throw new RangeError(`seek takes a step from 0 up, not ${step}`);
      return this.#steer("seek", Math.floor(step));
    }

    /** @returns {void} */
    connectedCallback() {
      addStyles(this, BOX);
      if (this.#embedding) this.#embedding.dress();
      else watch(this);
      this.#onConnect.splice(0).forEach((resume) => resume());
    }

    /** @returns {void} */
    disconnectedCallback() {
      unwatch(this);
      // An element that is only being moved is back by then, and keeps its game.
      queueMicrotask(() => this.isConnected || this.#stop());
    }

    /**
     * @param {"play" | "pause" | "seek"} verb
     * @param {number} [step]
     * @returns {Promise<void>}
     */
    async #steer(verb, step = 0) {
      if (!this.#embedding?.refresh()) await this.ready;
      this.#embedding?.steer(verb, step);
    }

    /** @returns {Promise<void>} */
    async #settle() {
      try {
        while (!(this.isConnected && release?.isLoaded(this) && this.#embed(release).refresh())) {
          if (this.isConnected && !release) likely?.preload(this).catch(() => {});
          if (this.isConnected) await (await load()).preload(this);
          else await new Promise((resume) => this.#onConnect.push(() => resume(undefined)));
        }
      } catch (error) {
        this.#stop();
        this.#showFailure();
        throw error;
      }
    }

    /**
     * @param {Embedder} embedder
     * @returns {Embedding}
     */
    #embed(embedder) {
      unwatch(this);
      const report = (/** @type {object} */ state) => {
        const hasChanged = this.#state && JSON.stringify(state) !== JSON.stringify(this.#state);
        this.#state = state;
        // Later, so that a listener can do as it likes without landing in the middle of a render.
        if (hasChanged) queueMicrotask(() => this.dispatchEvent(new CustomEvent("change", { detail: state, bubbles: true, composed: true })));
      };
      return (this.#embedding ??= embedder.embed(this, report, () => start(this)));
    }

    /** @returns {void} */
    #stop() {
      this.#embedding?.destroy();
      this.#embedding = undefined;
      this.#state = null;
      this.#showFallback();
    }

    /** @returns {void} */
    #showFallback() {
      this.#root.adoptedStyleSheets = [];
      addStyles(this, BOX);
      this.#root.replaceChildren(document.createElement("slot"));
    }

    /**
     * It tries again on a click, when `ready` is read, or when the network comes back.
     * @returns {void}
     */
    #showFailure() {
      if (this.isConnected) waiting.add(this);
      const retry = Object.assign(document.createElement("button"), { textContent: "Try again", onclick: () => start(this) });
      this.#root.prepend("This puzzle could not be loaded. ", retry, document.createElement("br"));
    }
  }
  return PuzzleElement;
}
