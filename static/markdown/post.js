// One post's blocks, and the links that play their steps. The plugins for markdown-it and remark share it.

import { unescape } from "node:querystring";
import { renderBlock, scriptLine } from "./block.js";

export class Post {
  /** @type {import("./plugins.js").Settings} */
  #settings;
  /** @type {Map<string, number | undefined>} the steps of each block that has an `id`. A picture has none */
  #steps = new Map();
  /** @type {Set<string>} the ids of the elements that are written as HTML */
  #elements = new Set();
  #hasLiveBlock = false;

  /**
   * @param {import("./plugins.js").Settings} settings
   * @param {string} source the post's Markdown, which may have elements of its own
   */
  constructor(settings, source) {
    for (const [name, value] of Object.entries(settings)) {
      if (!["script", "cube", "magic"].includes(name)) throw new Error(`Ringfold's settings are script, cube and magic, not “${name}”`);
      if (value !== undefined && typeof value !== "string") throw new Error(`Ringfold's setting “${name}” is a text, as in cube: "notation=standard"`);
    }
    this.#settings = settings;
    for (const [, id] of source.matchAll(/^(?:<div[^<>]*>)?<ringfold-(?:cube|magic)\b[^<>]*?\sid=["']([^"']+)/gm)) this.#elements.add(id);
  }

  /**
   * @param {import("./block.js").Block} block
   * @returns {string} its HTML
   */
  render(block) {
    const { script, [block.puzzle]: defaults = "" } = this.#settings;
    const { html, id, steps } = renderBlock({ ...block, body: block.body.trimEnd() }, defaults);
    if (id && this.#steps.has(id)) throw new Error(`two blocks have the id “${id}”`);
    if (id) this.#steps.set(id, steps);
    if (steps === undefined || this.#hasLiveBlock) return html;
    this.#hasLiveBlock = true;
    return script ? scriptLine(script) + html : html;
  }

  /**
   * A link such as `[R U](#demo/0-2)` plays those steps of the block with that `id`. Call it after all blocks are rendered.
   * @param {string} address
   * @returns {{ href: string, "data-ringfold": string, "data-steps": string } | undefined} its attributes, if it is such a link
   */
  stepsLink(address) {
    const [, encoded = "", range = ""] = /^#([^/]+)\/(.*)$/.exec(address) ?? [];
    const id = unescape(encoded);
    const [, from, to] = range === "all" ? [range, "0"] : (/^(\d+)(?:-(\d+))?$/.exec(range) ?? []);
    if (!this.#steps.has(id) && !this.#elements.has(id)) {
      // Something like `#page/2` can be another script's.
      if (to && this.#steps.size + this.#elements.size > 0) throw new Error(`no block has the id “${id}”`);
      return undefined;
    }
    const [steps, end] = [this.#steps.has(id) ? this.#steps.get(id) : Infinity, Number(to ?? from)];
    if (steps === undefined) throw new Error(`the block “${id}” is a picture. To play its steps, add the option “live”`);
    if (!(Number(from) <= end)) throw new Error(`the steps in “${address}” must be like 3-7, with a hyphen and the lower first, or one number, or “all”`);
    if (end > steps) throw new Error(`the block “${id}” ends at step ${steps}, not ${end}`);
    return { href: `#${encoded}`, "data-ringfold": `#${id}`, "data-steps": range === "all" ? "" : range };
  }
}
