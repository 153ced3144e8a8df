// Starts the app of the puzzle that the address names, and ends the other's.

import { loadBundle } from "./fetching.js";
import { onLanguagePicked, pageTranslation } from "./page/language.js";
import { keepOffline } from "./page/offline.js";
import { folder, isReplaced } from "./page/own-release.js";
import { holdsUnstoredWork } from "./page/unstored.js";
import { say } from "./words/translation.js";

/** @typedef {"magic" | "cube"} Puzzle */

const REAL_TOY_VIEW = /^#(find|steps|stuck|slipped|trouble|strings|restring|my-cube)\b/;
const LEFT_AT = "ringfold.left-at";

const main = /** @type {HTMLElement} */ (document.getElementById("app"));
const loadingNote = /** @type {HTMLElement} */ (document.getElementById("loading"));
const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));

/** @type {Map<Puzzle, Promise<{ mount(root: HTMLElement, translation?: import("./words/translation.js").Translation): () => void }>>} */
const bundles = new Map();
/** @type {{ puzzle: Puzzle, root: HTMLElement, end: () => void } | undefined} */
let running;

/** @returns {Puzzle} */
function addressedPuzzle() {
  return /^#(cube|my-cube|c\d)/.test(location.hash) ? "cube" : "magic";
}

/** @returns {boolean} whether the app will open on a new toy in our colours, which is what the stills show */
function opensAsStill() {
  if (!["", "#magic", "#cube"].includes(location.hash)) return false;
  try {
    return !sessionStorage["ringfold.sessions"] && !localStorage["ringfold.toys"];
  } catch {
    // Storage is denied, so there is no earlier work.
    return true;
  }
}

/**
 * Shows a still or a message in the app's place, or with no argument neither.
 * @param {{ still?: Puzzle, isLoading?: boolean, alert?: string }} [what]
 * @returns {void}
 */
function showInstead({ still, isLoading, alert } = {}) {
  for (const picture of main.querySelectorAll("[data-still]")) picture.toggleAttribute("hidden", picture.getAttribute("data-still") !== still);
  loadingNote.hidden = !isLoading;
  Object.assign(failure, { hidden: !alert, textContent: alert ?? "" });
}

/**
 * Each tab names its address for each puzzle that has it.
 * @param {Puzzle} puzzle
 * @returns {void}
 */
function showTabs(puzzle) {
  for (const choice of document.querySelectorAll("nav .puzzles a")) choice.ariaCurrent = String(choice.getAttribute("href") === `#${puzzle}`);
  for (const tab of document.querySelectorAll("nav [data-magic]")) {
    const address = tab.getAttribute(`data-${puzzle}`);
    tab.toggleAttribute("hidden", !address);
    if (address) tab.setAttribute("href", address);
  }
}

/** @returns {void} */
function endApp() {
  running?.end();
  running?.root.remove();
  running = undefined;
}

/** @returns {Promise<void>} */
async function followAddress() {
  const puzzle = addressedPuzzle();
  if (running?.puzzle === puzzle) return;
  if (running) scrollTo(0, 0);
  endApp();
  showTabs(puzzle);
  showInstead(bundles.size === 0 && opensAsStill() ? { still: puzzle } : { isLoading: true });
  try {
    const loading = bundles.get(puzzle) ?? loadBundle(`${puzzle}-page`, new URL(folder(), document.baseURI));
    bundles.set(puzzle, loading);
    const [bundle, translation] = await Promise.all([loading, pageTranslation()]);
    if (running || addressedPuzzle() !== puzzle) return;
    // The app's own selectors must find only its own parts.
    for (const still of main.querySelectorAll("[data-still]")) still.remove();
    showInstead();
    const root = main.appendChild(document.createElement("div"));
    // An app can change the address as it starts, which must find it running.
    running = { puzzle, root, end: () => {} };
    running.end = bundle.mount(root, translation);
  } catch (cause) {
    bundles.delete(puzzle);
    if (running?.puzzle === puzzle) endApp();
    const [isOutdated, translation] = await Promise.all([isReplaced(), pageTranslation()]);
    if (addressedPuzzle() !== puzzle) return;
    if (isOutdated && !holdsUnstoredWork()) location.reload();
    else if (isOutdated) showInstead({ alert: say(translation, "new_release", "A new version of Ringfold needs a reload. This browser is not storing your work, so go back and copy its link first.") });
    else showInstead({ alert: `${say(translation, "cannot_start", "Ringfold could not start. It needs WebAssembly and a connection; try reloading.")} (${cause})` });
  }
}

// The site's plain address goes on with the real toy that the tab was left at, or else with its latest game.
try {
  const storage = sessionStorage;
  const left = storage[LEFT_AT] || (storage["ringfold.sessions"]?.startsWith("ringfold.cube.") && "#cube");
  if (!location.hash && !history.state && left) history.replaceState(null, "", left);
  addEventListener("pagehide", () => {
    storage.removeItem(LEFT_AT);
    if (REAL_TOY_VIEW.test(location.hash)) storage.setItem(LEFT_AT, location.hash);
  });
} catch {
  // Storage is denied, so there is none.
}

// These come before the apps' own listeners, so an app never hears of the other's address.
for (const event of ["popstate", "hashchange"]) addEventListener(event, followAddress);
// An app has one language. The new one finds the work in hand where a reload would.
onLanguagePicked(() => (endApp(), followAddress()));
// Its downloads must not hold the app's back.
followAddress().then(keepOffline);
