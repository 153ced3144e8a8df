// Reads the options after a fenced block's name, as in: cube view=top caption="The T perm" live

import * as api from "../core.js";
import { CUBE, MAGIC, SHARED } from "../element/attributes.js";

/** Those that are about the block, and not the puzzle in it. */
const OWN = { live: "switch", id: "text", width: "number", figure: "text", lang: "text" };
/** Those that a picture cannot follow. */
const ONLY_LIVE = ["controls", "text", "speed", "autoplay", "loop", "theme", "words", "goal"];
/** What other tools call some of ours. */
const OTHER_NAMES = new Map([["colors", "colours"], ["title", "caption"]]);
/** An editor may have curled the quotes. */
const OPTION = /\s*([\w-]+)(?:=(?:"([^"]*)"|[“„](.*?)[”“"](?=\s|$)|'(.*?)'(?=\s|$)|([^\s"]+)))?(?=\s|$)/y;

/** @typedef {"magic" | "cube"} Puzzle */

const nameInApi = (/** @type {string} */ name) => (name === "caption" ? "title" : name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
const typesOf = (/** @type {Puzzle} */ puzzle) => new Map(Object.entries({ ...SHARED, ...(puzzle === "magic" ? MAGIC : CUBE), ...OWN }));

/**
 * @param {Puzzle} puzzle
 * @param {string} text
 * @returns {Record<string, string>} each by its attribute's name. A switch that is on has ""
 */
function readOptions(puzzle, text) {
  if (text.trim().startsWith("{")) throw new Error("leave out the braces round the options, which are only for Hugo");
  const [types, options] = [typesOf(puzzle), /** @type {Record<string, string>} */ ({})];
  for (let at = 0; text.slice(at).trim(); at = OPTION.lastIndex) {
    OPTION.lastIndex = at;
    const [, name, ...values] = OPTION.exec(text) ?? [];
    const value = values.find((own) => own !== undefined);
    if (!name) throw new Error(`cannot read “${text.slice(at).trim()}”. Write an option as name=value, name="several words" or name='a "quoted" word'`);
    const advice = value === undefined && at > 0 ? `. A value of several words goes in quotes` : "";
    const meant = OTHER_NAMES.get(name);
    if (meant && types.has(meant)) throw new Error(`write “${meant}”, not “${name}”`);
    if (!types.has(name)) throw new Error(`a ${puzzle} block has no option “${name}”${advice}`);
    if (name in options) throw new Error(`“${name}” is given twice`);
    const mayBeBare = types.get(name)?.startsWith("switch") || (puzzle === "magic" && name === "goal");
    if (value === undefined && !mayBeBare) throw new Error(`“${name}” needs a value, as in ${name}=…${advice}`);
    if (value && types.get(name)?.startsWith("switch") && !["true", "false"].includes(value)) throw new Error(`“${name}” is true or false, not “${value}”`);
    options[name] = value ?? "";
  }
  return options;
}

/**
 * The defaults that a block's link leaves open. Its moves mean what they do only in its own notation and size.
 * @param {Puzzle} puzzle
 * @param {Record<string, string>} defaults
 * @param {string} link
 * @returns {Record<string, string>}
 */
function leftOpen(puzzle, defaults, link) {
  const [linked, usual] = /** @type {Record<string, any>[]} */ ([link, api.link.write({ puzzle })].map((text) => api.link.read(text)));
  const isInLink = (/** @type {string} */ key) => String(linked[key]) !== String(usual[key]);
  const fixed = ["setup", "moves", "facelets"].some(isInLink) ? ["notation", "size"] : [];
  return Object.fromEntries(Object.entries(defaults).filter(([name]) => !fixed.includes(name) && !isInLink(nameInApi(name))));
}

/**
 * A block's options, with those of the plugin's `defaults` that it can use.
 * @param {Puzzle} puzzle
 * @param {string} header what follows the block's name
 * @param {string} defaults in the same form
 * @returns {Record<string, string>}
 */
export function blockOptions(puzzle, header, defaults) {
  const own = readOptions(puzzle, header);
  const usual = own.figure && own.figure !== "sheet" ? {} : readOptions(puzzle, defaults);
  const { live, ...options } = { ...(own.link ? leftOpen(puzzle, usual, own.link) : usual), ...own };
  if (options.theme && !["light", "dark", "auto"].includes(options.theme)) throw new Error(`“theme” is light, dark or auto, not “${options.theme}”`);
  if (live !== undefined && live !== "false") return { ...options, live };
  const stray = ONLY_LIVE.find((name) => name in own);
  if (stray) throw new Error(`“${stray}” does nothing in a picture. Add the option “live”`);
  return Object.fromEntries(Object.entries(options).filter(([name]) => !ONLY_LIVE.includes(name)));
}

/**
 * @param {Puzzle} puzzle
 * @param {Record<string, string>} attributes
 * @returns {Record<string, any>} the same as options of the API
 */
export function inApi(puzzle, attributes) {
  const types = typesOf(puzzle);
  const option = (/** @type {[string, string]} */ [name, text]) => {
    const type = name === "step" ? "number" : types.get(name);
    const key = nameInApi(name);
    if (name === "step" && text === "end") return [key, 1e9];
    if (type === "number" && !/^\d*\.?\d+$/.test(text)) throw new Error(`“${name}” must be a number, not “${text}”`);
    if (type === "words") return [key, text.split(/[\s,]+/).filter((word) => word !== "none")];
    return [key, type === "number" ? Number(text) : type?.startsWith("switch") ? text !== "false" : text];
  };
  return Object.fromEntries(Object.entries(attributes).map(option));
}
