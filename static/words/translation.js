// One language that is not built in. src/js.rs is the other side.

/** @typedef {Record<string, Record<string, unknown>>} LanguageFile sections of phrases, as in languages/en.json */

export class Translation {
  /** @type {Map<string, string>} */
  #phrases = new Map();
  #plurals;
  #lists;

  /**
   * @param {string} tag
   * @param {LanguageFile[]} files a later one overrules an earlier one
   */
  constructor(tag, files) {
    this.tag = tag;
    this.#plurals = new Intl.PluralRules(tag);
    this.#lists = { conjunction: new Intl.ListFormat(tag), disjunction: new Intl.ListFormat(tag, { type: "disjunction" }) };
    for (const [section, phrases] of files.flatMap((file) => Object.entries(file))) {
      for (const [key, text] of Object.entries(phrases ?? {})) {
        // Translators' tools leave an empty text for a phrase that is not done.
        if (typeof text === "string" && text !== "") this.#phrases.set(`${section}.${key}`, text);
      }
    }
  }

  /**
   * @param {string} key
   * @param {number} [count]
   * @returns {string | undefined}
   */
  phrase(key, count) {
    if (count === undefined) return this.#phrases.get(key);
    return this.#phrases.get(`${key}_${this.#plurals.select(count)}`) ?? this.#phrases.get(`${key}_other`);
  }

  /**
   * @param {string[]} items
   * @param {"conjunction" | "disjunction"} kind
   * @returns {string}
   */
  list(items, kind) {
    return this.#lists[kind].format(items);
  }
}

/**
 * A phrase of the section `script`, for when there is no bundle to say it. A test compares `english` with en.json.
 * @param {Translation | undefined} translation
 * @param {string} key
 * @param {string} english
 * @returns {string}
 */
export function say(translation, key, english) {
  return translation?.phrase(`script.${key}`) ?? english;
}
