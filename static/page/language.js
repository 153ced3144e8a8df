// The page's language: choosing it, remembering it, and the words of index.html. The app has its own.

import { loadLanguageFile } from "../fetching.js";
import { SHIPPED, loadTranslation, supported } from "../words/languages.js";
import { say } from "../words/translation.js";
import { folder } from "./own-release.js";

/** @typedef {import("../words/translation.js").Translation} Translation */

const KEY = "ringfold.language";

const picker = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("language-trouble"));
const credit = /** @type {HTMLElement} */ (document.getElementById("language-credit"));
const navigation = /** @type {HTMLElement} */ (document.querySelector("nav"));
const english = new Map([...document.querySelectorAll("[data-say]")].map((element) => [element, element.textContent ?? ""]));

/** @returns {string} the one that the person has picked, or else the first that their browser asks for */
function preferred() {
  const asked = [...navigator.languages];
  try {
    asked.unshift(localStorage[KEY] ?? "");
  } catch {
    // Storage is denied, so nothing was picked.
  }
  return asked.map(supported).find(Boolean) ?? "en";
}

/**
 * @param {string} name
 * @returns {boolean} whether the browser took it
 */
function remember(name) {
  try {
    localStorage[KEY] = name;
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Translation | undefined} translation
 * @returns {void}
 */
function show(translation) {
  picker.value = document.documentElement.lang = translation?.tag ?? "en";
  for (const [element, text] of english) element.textContent = say(translation, element.getAttribute("data-say") ?? "", text);
  navigation.ariaLabel = say(translation, "navigation", "Main");
  credit.hidden = !translation;
  credit.querySelector("a")?.setAttribute("href", `languages/${picker.value}.json`);
}

/**
 * Puts the page in the picker's language. If that cannot be loaded, it stays in the one that it has.
 * @param {Translation | undefined} current
 * @param {boolean} isRemembered
 * @returns {Promise<Translation | undefined>}
 */
async function followPicker(current, isRemembered) {
  const name = picker.value;
  const loading = loadTranslation(name, () => loadLanguageFile(name, new URL(folder(), document.baseURI)));
  const { translation, hasFailed } = await loading.then((translation) => ({ translation, hasFailed: false }), () => ({ translation: current, hasFailed: true }));
  // Another has been picked meanwhile.
  if (picker.value !== name) return current;
  show(translation);
  if (hasFailed) trouble.textContent = say(translation, "language_not_loaded", "That language could not be loaded. Reload the page to try again.");
  else trouble.textContent = isRemembered ? "" : say(translation, "language_not_stored", "The browser will not store this choice.");
  return translation;
}

picker.append(...Object.entries(SHIPPED).map(([name, label]) => Object.assign(new Option(label, name), { lang: name })));
picker.value = preferred();
let latest = followPicker(undefined, true);

/** @returns {Promise<Translation | undefined>} the page's, once it has loaded */
export function pageTranslation() {
  return latest;
}

/**
 * @param {() => void} listener
 * @returns {void}
 */
export function onLanguagePicked(listener) {
  picker.addEventListener("change", () => {
    const isRemembered = remember(picker.value);
    latest = latest.then((current) => followPicker(current, isRemembered));
    latest.then(listener);
  });
}
