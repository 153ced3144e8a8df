// Downloads that fail aloud, and can be tried again.

let failures = 0;

/**
 * @param {URL} url
 * @param {RequestCache} [cache]
 * @returns {Promise<Response>}
 */
export async function fetchOrThrow(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/**
 * @param {string} name
 * @param {URL} folder
 * @param {(url: URL) => Promise<Response | Uint8Array<ArrayBuffer>>} [open]
 * @returns {Promise<import("./words/translation.js").LanguageFile>}
 */
export async function loadLanguageFile(name, folder, open = fetchOrThrow) {
  const file = await open(new URL(`languages/${name}.json`, folder));
  return (file instanceof Response ? file : new Response(file)).json();
}

/**
 * Fetches one of the bundles of src/bin, and starts its wasm.
 * @param {string} name
 * @param {URL} folder
 * @param {(url: URL) => Promise<Response | Uint8Array>} [open]
 * @returns {Promise<any>} its exports
 */
export async function loadBundle(name, folder, open = fetchOrThrow) {
  // A browser remembers that a module failed, so each new try has another address.
  const script = new URL(`${name}.js${failures ? `?try=${failures}` : ""}`, folder);
  const importing = import(/* webpackIgnore: true */ /* @vite-ignore */ script.href);
  importing.catch(() => failures++);
  const [bundle, wasm] = await Promise.all([importing, open(new URL(`${name}_bg.wasm`, folder))]);
  await bundle.default({ module_or_path: wasm });
  return bundle;
}
