// The languages that ship with Ringfold, and the way from a tag such as "de-AT" to one of them.

import { Translation } from "./translation.js";

/** @typedef {import("./translation.js").LanguageFile} LanguageFile */

/** Each has a file in languages/, and this name in the page's picker. English is built in. */
export const SHIPPED = { de: "Deutsch (modellübersetzt)", ja: "日本語（モデル翻訳）" };

/**
 * @param {string} tag
 * @returns {string | undefined} in its standard spelling, if it is a language tag at all
 */
export function canonical(tag) {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

/**
 * @param {string} tag
 * @returns {string | undefined} the language that we have for it, without its region
 */
export function supported(tag) {
  return ["en", ...Object.keys(SHIPPED)].find((name) => name === canonical(tag)?.split("-")[0]);
}

/**
 * @param {string} tag
 * @param {(name: string) => Promise<LanguageFile>} loadShipped
 * @param {LanguageFile | Promise<LanguageFile>} [own] an author's phrases, which come before ours
 * @returns {Promise<Translation | undefined>} nothing for plain English
 */
export async function loadTranslation(tag, loadShipped, own) {
  const name = supported(tag);
  const files = await Promise.all([name && name !== "en" ? loadShipped(name) : undefined, own]);
  const loaded = files.filter((file) => file !== undefined);
  return loaded.length > 0 ? new Translation(canonical(tag) ?? "en", loaded) : undefined;
}
