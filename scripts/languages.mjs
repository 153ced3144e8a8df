// Lists what each language file lacks, and what is wrong in it: node scripts/languages.mjs [file ...]

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { SHIPPED } from "../static/words/languages.js";

/** @typedef {Record<string, Record<string, string>>} LanguageFile */

const PLURAL_ENDING = /_(zero|one|two|few|many|other)$/;

const shipped = (/** @type {string} */ name) => fileURLToPath(new URL(`../static/languages/${name}.json`, import.meta.url));

/**
 * @param {LanguageFile} file
 * @returns {Map<string, string>}
 */
function phrasesOf(file) {
  return new Map(Object.entries(file).flatMap(([section, phrases]) => Object.entries(phrases).map(([key, text]) => [`${section}.${key}`, text])));
}

/**
 * @param {string} text
 * @param {boolean} isPlural a form that is for one number need not show it
 * @returns {string}
 */
function placeholders(text, isPlural) {
  const names = text.split("{{").slice(1).map((rest) => rest.split("}}")[0].trim());
  return [...new Set(names)].filter((name) => !(isPlural && name === "count")).sort().join(", ");
}

/**
 * @param {LanguageFile} englishFile
 * @param {LanguageFile} file
 * @param {string} tag it decides which plural forms there are
 * @returns {{ missing: string[], wrong: string[] }}
 */
export function compare(englishFile, file, tag) {
  const [english, own] = [englishFile, file].map(phrasesOf);
  const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const expected = new Map([...english].flatMap(([key, text]) => {
    if (!PLURAL_ENDING.test(key)) return [[key, text]];
    return key.endsWith("_other") ? forms.map((form) => [key.replace(/other$/, form), text]) : [];
  }));
  const wrong = [...own].filter(([, text]) => text !== "").flatMap(([key, text]) => {
    const source = expected.get(key);
    if (source === undefined) return [`${key} is not a key`];
    const [due, given] = [source, text].map((phrase) => placeholders(phrase, PLURAL_ENDING.test(key)));
    return due === given ? [] : [`${key} has the placeholders (${given}), and needs (${due})`];
  });
  return { missing: [...expected.keys()].filter((key) => !own.get(key)), wrong };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const read = async (/** @type {string} */ path) => JSON.parse(await readFile(path, "utf8"));
  const english = await read(shipped("en"));
  for (const path of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHIPPED).map(shipped)) {
    const { missing, wrong } = compare(english, await read(path), basename(path, ".json"));
    console.log([`${basename(path)}: ${missing.length} missing, ${wrong.length} wrong`, ...missing.map((key) => `  missing: ${key}`), ...wrong.map((fault) => `  wrong: ${fault}`)].join("\n"));
    if (wrong.length > 0) process.exitCode = 1;
  }
}
