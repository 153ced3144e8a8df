// A markdown-it plugin for fenced `magic` and `cube` blocks, and for links that play their steps.

import { readFileSync } from "node:fs";
import { isPuzzle } from "./block.js";
import { Post } from "./post.js";

/**
 * @typedef {{ type: string, tag: string, info: string, content: string, map: number[] | null, attrs: string[][] | null, children: Token[] | null, attrGet(name: string): string | null }} Token
 * @typedef {{ src: string, tokens: Token[], env?: { page?: { inputPath?: string } } }} State
 */

/**
 * Eleventy takes a file's front matter off first, so its lines are counted again in the file.
 * @param {State} state
 * @param {number} line
 * @returns {string}
 */
function place({ src, env }, line) {
  const path = env?.page?.inputPath;
  if (!path) return `line ${line}`;
  const lines = (/** @type {string} */ text) => text.split("\n").length;
  return `${path}:${line + lines(readFileSync(path, "utf8")) - lines(src)}`;
}

/**
 * @param {{ core: { ruler: { push(name: string, rule: (state: any) => void): void } }, utils: { unescapeAll(text: string): string } }} markdown
 * @param {import("./plugins.js").Settings} [settings]
 * @returns {void}
 */
export default function ringfold(markdown, settings = {}) {
  markdown.core.ruler.push("ringfold", (/** @type {State} */ state) => {
    const post = new Post(settings, state.src);
    const drawBlock = (/** @type {Token} */ token, /** @type {number} */ line) => {
      const [name] = token.info.trim().toLowerCase().split(/\s/);
      if (token.type !== "fence" || !isPuzzle(name)) return;
      const header = markdown.utils.unescapeAll(token.info.trim().slice(name.length));
      Object.assign(token, { type: "html_block", content: `${post.render({ puzzle: name, header, body: token.content, line })}\n` });
    };
    const linkSteps = (/** @type {Token} */ { children }) => {
      for (const link of children?.filter(({ type }) => type === "link_open") ?? []) {
        const attributes = post.stepsLink(link.attrGet("href") ?? "");
        if (attributes) link.attrs = Object.entries({ ...Object.fromEntries(link.attrs ?? []), ...attributes });
      }
    };
    for (const visit of [drawBlock, linkSteps]) {
      for (const token of state.tokens) {
        const own = (token.map?.[0] ?? 0) + 1;
        try {
          visit(token, own);
        } catch (cause) {
          const { message, line = own } = /** @type {Error & { line?: number }} */ (cause);
          throw Object.assign(new Error(`${place(state, line)}: ${message}`, { cause }), { line });
        }
      }
    }
  });
}
