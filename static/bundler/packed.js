// Bundlers differ in how they treat other files, and agree on modules. So for them each bundle is one
// module, which holds its wasm as gzip in base 64. scripts/release/package.mjs writes those, and generated.js.

import { languages, modules } from "./generated.js";

/**
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function unpack(name) {
  const bundle = await modules[name]();
  const zipped = new Blob([Uint8Array.from(atob(bundle.packedWasm), (letter) => letter.charCodeAt(0))]);
  await bundle.default({ module_or_path: await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer() });
  return bundle;
}

/**
 * @param {string} name
 * @returns {Promise<import("../words/translation.js").LanguageFile>}
 */
export async function importLanguage(name) {
  return (await languages[name]()).default;
}
