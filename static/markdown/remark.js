// A remark plugin for fenced `magic` and `cube` blocks, and for links that play their steps.

import { readFileSync } from "node:fs";
import { isPuzzle } from "./block.js";
import { Post } from "./post.js";

/**
 * @typedef {{ type: string, lang?: string | null, meta?: string | null, value?: string, url?: string, children?: Node[], position?: { start: { line: number } } }} Node
 * @typedef {{ path?: string, value: unknown, fail(reason: string, place: { line: number, column: number }): never }} File
 */

/**
 * @param {Node} node
 * @returns {Node[]}
 */
function everyNode(node) {
  return [node, ...(node.children ?? []).flatMap(everyNode)];
}

/**
 * Astro takes a file's front matter off first, so its lines are counted again in the file.
 * @param {File} file
 * @returns {number}
 */
function linesTakenOff({ path, value }) {
  try {
    const whole = readFileSync(String(path), "utf8");
    return whole.slice(0, Math.max(0, whole.lastIndexOf(String(value)))).split("\n").length - 1;
  } catch {
    // The text came from no file.
    return 0;
  }
}

/**
 * @param {import("./plugins.js").Settings} [settings]
 * @returns {(tree: any, file: any) => void}
 */
export default function ringfold(settings = {}) {
  return (/** @type {Node} */ tree, /** @type {File} */ file) => {
    const post = new Post(settings, String(file.value));
    const drawBlock = (/** @type {Node} */ node, /** @type {number} */ line) => {
      const puzzle = node.lang?.toLowerCase();
      if (node.type !== "code" || !isPuzzle(puzzle)) return;
      Object.assign(node, { type: "html", value: post.render({ puzzle, header: node.meta ?? "", body: node.value ?? "", line }) });
    };
    const linkSteps = (/** @type {Node} */ node) => {
      const attributes = node.type === "link" && post.stepsLink(node.url ?? "");
      if (attributes) Object.assign(node, { url: attributes.href, data: { hProperties: attributes } });
    };
    for (const visit of [drawBlock, linkSteps]) {
      for (const node of everyNode(tree)) {
        const own = node.position?.start.line ?? 0;
        try {
          visit(node, own);
        } catch (error) {
          const { message, line: inText = own } = /** @type {Error & { line?: number }} */ (error);
          const line = inText + linesTakenOff(file);
          file.fail(`${file.path ? `${file.path}:` : "line "}${line}: ${message}`, { line, column: 1 });
        }
      }
    }
  };
}
