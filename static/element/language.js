// Which language each element is in, and fetching it.

import { fetchOrThrow } from "../fetching.js";
import { loadTranslation, supported } from "../words/languages.js";
import { pageDefault } from "./defaults.js";

/** @typedef {import("../words/translation.js").Translation} Translation */

/**
 * The nearest `lang`, through shadow roots too. The page's `<meta>` comes before that of its `<html>`.
 * @param {HTMLElement} element
 * @returns {string}
 */
export function languageTag(element) {
  const page = element.ownerDocument.documentElement;
  /** @type {Element | undefined} */
  let inner = element;
  while (inner) {
    const nearest = inner.closest("[lang]");
    if (nearest && nearest !== page) return nearest.getAttribute("lang") ?? "";
    inner = /** @type {Partial<ShadowRoot>} */ (inner.getRootNode()).host;
  }
  return pageDefault(element, "lang") || page.lang;
}

/**
 * @param {HTMLElement} element
 * @returns {string} the address of its author's own file, or ""
 */
function ownFile(element) {
  return (element.getAttribute("words") ?? pageDefault(element, "words") ?? "").trim();
}

/**
 * @param {HTMLElement} element
 * @returns {string} the same for all elements that share a translation
 */
function nameOf(element) {
  return `${languageTag(element)} ${ownFile(element)}`;
}

export class Languages {
  #loadShipped;
  /** @type {Map<string, Promise<void>>} */
  #loading = new Map();
  /** @type {Map<string, Translation | undefined>} */
  #loaded = new Map();
  /** @type {Map<Element, () => void>} */
  #followers = new Map();
  #changes = new MutationObserver(() => this.#followers.forEach((follow) => follow()));

  /** @param {(name: string) => Promise<import("../words/translation.js").LanguageFile>} loadShipped */
  constructor(loadShipped) {
    this.#loadShipped = loadShipped;
  }

  /**
   * @param {HTMLElement} element
   * @returns {boolean}
   */
  isReadyFor(element) {
    const isPlainEnglish = !ownFile(element) && (supported(languageTag(element)) ?? "en") === "en";
    return isPlainEnglish || this.#loaded.has(nameOf(element));
  }

  /**
   * @param {HTMLElement} element
   * @returns {Translation | undefined}
   */
  of(element) {
    return this.#loaded.get(nameOf(element));
  }

  /**
   * It never fails, since a puzzle in English is better than none.
   * @param {HTMLElement} element
   * @returns {Promise<void>}
   */
  load(element) {
    const name = nameOf(element);
    const loading = this.#loading.get(name) ?? this.#fetch(languageTag(element), ownFile(element)).then((translation) => void this.#loaded.set(name, translation));
    this.#loading.set(name, loading);
    return loading;
  }

  /**
   * Calls `follow` whenever a `lang` in the element's document changes, until `unwatch`.
   * @param {HTMLElement} element
   * @param {() => void} follow
   * @returns {void}
   */
  watch(element, follow) {
    this.#followers.set(element, follow);
    for (const root of [element.ownerDocument, element.getRootNode()]) this.#changes.observe(root, { subtree: true, attributeFilter: ["lang"] });
  }

  /**
   * @param {HTMLElement} element
   * @returns {void}
   */
  unwatch(element) {
    this.#followers.delete(element);
  }

  /**
   * @param {string} tag
   * @param {string} address
   * @returns {Promise<Translation | undefined>}
   */
  #fetch(tag, address) {
    const orWarn = (/** @type {string} */ what, /** @type {Promise<any>} */ loading) =>
      loading.then((file) => file ?? {}, (cause) => (console.warn(`Ringfold: ${what} could not be loaded, so its phrases are left out. (${cause})`), {}));
    const fetchOwn = async () => (await fetchOrThrow(new URL(address, document.baseURI))).json();
    return loadTranslation(tag, (name) => orWarn(`the language “${name}”`, this.#loadShipped(name)), address ? orWarn(address, fetchOwn()) : undefined);
  }
}
