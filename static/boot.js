// Starts the page. It is several bundles, and each is loaded when the address first needs it.

const script = /** @type {HTMLElement} */ (document.querySelector("script[data-release]"));
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const message = /** @type {HTMLElement} */ (document.getElementById("loading"));
const guideTab = /** @type {HTMLElement} */ (document.querySelector("nav [href='#guide']"));
const solveTab = /** @type {HTMLElement} */ (document.querySelector("nav [href='#find']"));
const release = new URL(script.dataset.release ?? "", document.baseURI);

/** @type {Map<string, "loading" | "running" | Error>} */
const bundles = new Map();

// The bundles keep here what the browser's storage will not take.
Object.assign(globalThis, { ringfoldMemory: new Map() });
// They cannot import by themselves.
Object.assign(globalThis, { ringfoldStudio: () => import(new URL("studio.js", release).href) });

/** @returns {string} */
function bundleName() {
  if (/^#my-cube/.test(location.hash)) return "cube-entry";
  if (/^#(cube|c\d)/.test(location.hash)) return "cube-page";
  if (/^#(guide|shapes)$/.test(location.hash)) return `magic-${location.hash.slice(1)}`;
  return /^#(find|catalog|map|challenges|solutions)$/.test(location.hash) ? "magic-views" : "magic-page";
}

/** @returns {void} */
function showStatus() {
  const status = bundles.get(bundleName());
  const hasFailed = status instanceof Error;
  message.hidden = status === "running";
  message.className = hasFailed ? "alert" : "loading";
  message.role = hasFailed ? "alert" : null;
  message.textContent = hasFailed
    ? `Ringfold could not start. It needs WebAssembly and a connection; try reloading. (${status.cause})`
    : "Unfolding…";
}

/**
 * A cached page can name a release that has since been replaced. Fetch the page anew, and reload
 * if it now names another.
 * @returns {Promise<void>}
 */
async function reloadIfStale() {
  const page = await (await fetch(location.href, { cache: "reload" })).text();
  const latest = /data-release="([^"]*)"/.exec(page)?.[1];
  if (latest && latest !== script.dataset.release) location.reload();
}

/**
 * @param {string} file
 * @returns {Promise<unknown>}
 */
function addStyles(file) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL(file, release), onload, onerror }));
  });
}

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function start(name) {
  bundles.set(name, "loading");
  try {
    const wasm = fetch(new URL(`${name}_bg.wasm`, release));
    const sheets = name.startsWith("cube") ? ["cube.css", "solving.css"] : name === "magic-page" ? [] : ["views.css"];
    const [bundle] = await Promise.all([import(new URL(`${name}.js`, release).href), wasm, ...sheets.map(addStyles)]);
    await bundle.default({ module_or_path: wasm });
    bundles.set(name, "running");
  } catch (cause) {
    bundles.set(name, new Error(name, { cause }));
    if (name === bundleName()) reloadIfStale().catch(() => {});
  }
  showStatus();
}

/** @returns {void} */
function followAddress() {
  const name = (app.dataset.bundle = bundleName());
  guideTab.setAttribute("href", name.startsWith("cube") ? "#cube-guide" : "#guide");
  solveTab.setAttribute("href", name.startsWith("cube") ? "#my-cube" : "#find");
  for (const link of document.querySelectorAll("nav [data-views]")) {
    const views = new RegExp(`^#?${link.getAttribute("data-views")}$`);
    link.ariaCurrent = views.test(location.hash) ? "page" : null;
  }
  if (!bundles.has(name) || bundles.get(name) instanceof Error) start(name);
  showStatus();
}

// These come before the bundles' own listeners, which read `data-bundle`.
for (const event of ["popstate", "hashchange", "pushstate"]) addEventListener(event, followAddress);
followAddress();

// The Magic's other views all lead to its board, which can load while they are being used.
app.addEventListener("pointerdown", () => bundleName().startsWith("magic") && !bundles.has("magic-page") && start("magic-page"));
