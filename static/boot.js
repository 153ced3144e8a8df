// Starts the app of the puzzle that the address names, and ends the other's.

import { loadBundle } from "./fetching.js";
import { folder, isReplaced } from "./page/own-release.js";
import { holdsUnstoredWork } from "./page/unstored.js";

/** @typedef {"magic" | "cube"} Puzzle */

/** The tabs that each puzzle has its own of. */
const TABS = { magic: ["#find", "#guide"], cube: ["#my-cube", "#cube-guide"] };

const main = /** @type {HTMLElement} */ (document.getElementById("app"));
const message = /** @type {HTMLElement} */ (document.getElementById("loading"));

/** @type {Map<Puzzle, Promise<{ mount(root: HTMLElement): () => void }>>} */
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
 * @param {{ still?: Puzzle, note?: string, alert?: string }} [what]
 * @returns {void}
 */
function showInstead({ still, note, alert } = {}) {
  for (const picture of main.querySelectorAll("[data-still]")) picture.toggleAttribute("hidden", picture.getAttribute("data-still") !== still);
  Object.assign(message, { hidden: !note && !alert, textContent: note ?? alert, className: alert ? "alert" : "loading", role: alert ? "alert" : null });
}

/** @returns {Promise<void>} */
async function followAddress() {
  const puzzle = addressedPuzzle();
  if (running?.puzzle === puzzle) return;
  if (running) {
    running.end();
    running.root.remove();
    running = undefined;
    scrollTo(0, 0);
  }
  TABS[puzzle === "cube" ? "magic" : "cube"].forEach((other, place) => document.querySelector(`nav [href="${other}"]`)?.setAttribute("href", TABS[puzzle][place]));
  showInstead(bundles.size === 0 && opensAsStill() ? { still: puzzle } : { note: "Unfolding…" });
  try {
    const loading = bundles.get(puzzle) ?? loadBundle(`${puzzle}-page`, new URL(folder(), document.baseURI));
    bundles.set(puzzle, loading);
    const bundle = await loading;
    if (running || addressedPuzzle() !== puzzle) return;
    // The app's own selectors must find only its own parts.
    for (const still of main.querySelectorAll("[data-still]")) still.remove();
    showInstead();
    const root = main.appendChild(document.createElement("div"));
    running = { puzzle, root, end: bundle.mount(root) };
  } catch (cause) {
    bundles.delete(puzzle);
    const isOutdated = await isReplaced();
    if (addressedPuzzle() !== puzzle) return;
    if (isOutdated && !holdsUnstoredWork()) location.reload();
    else if (isOutdated) showInstead({ alert: "A new version of Ringfold needs a reload. This browser is not storing your work, so go back and copy its link first." });
    else showInstead({ alert: `Ringfold could not start. It needs WebAssembly and a connection; try reloading. (${cause})` });
  }
}

// The site's plain address goes on with the tab's latest game, whichever puzzle that is.
try {
  if (!location.hash && !history.state && sessionStorage["ringfold.sessions"]?.startsWith("ringfold.cube.")) history.replaceState(null, "", "#cube");
} catch {
  // Storage is denied, so there is none.
}

// These come before the apps' own listeners, so an app never hears of the other's address.
for (const event of ["popstate", "hashchange"]) addEventListener(event, followAddress);
followAddress();
