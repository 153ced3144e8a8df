// Ringfold's API. It has no DOM, and runs in a page, a worker and Node. core.d.ts describes it.

import { createApi } from "./api/functions.js";
import { fetchOrThrow, loadBundle, loadLanguageFile } from "./fetching.js";
import { fromRelease } from "./release.js";

/**
 * @param {URL} url
 * @returns {Promise<Response | Uint8Array<ArrayBuffer>>}
 */
async function open(url) {
  if (url.protocol !== "file:") return fetchOrThrow(url);
  // Named in a variable, so that bundlers for the browser leave it alone.
  const files = "node:fs/promises";
  return (await import(files)).readFile(url);
}

const api = createApi(
  () => fromRelease((folder) => loadBundle("api", folder, open)),
  (name) => fromRelease((folder) => loadLanguageFile(name, folder, open)),
);

export default api.init;
export const { magic, cube, link, loadLanguage } = api;
