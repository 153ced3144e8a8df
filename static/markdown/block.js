// Turns a fenced `magic` or `cube` block into HTML. The plugins for markdown-it and remark share it.

import init, * as api from "../core.js";
import { SHIPPED } from "../words/languages.js";
import { blockOptions, inApi } from "./options.js";

// markdown-it cannot wait, so all that a block could need is loaded with the plugin.
await init();
await Promise.all(Object.keys(SHIPPED).map((name) => api.loadLanguage(name)));

/**
 * @typedef {import("./options.js").Puzzle} Puzzle
 * @typedef {{ puzzle: Puzzle, header: string, body: string, line: number }} Block `header` follows its name, on that `line`
 */

/** The option that a block's text is, and the width of its picture in pixels. */
const PUZZLES = { magic: { body: "folds", width: 320 }, cube: { body: "moves", width: 160 } };
/** Two columns, whose words can still be read on a phone. */
const SHEET_WIDTH = 480;
const NARROWEST_PLAYER = 176;
const FIGURES = { magic: ["sheet", "map", "impossible"], cube: ["sheet"] };

const escaped = (/** @type {string} */ text) => text.replace(/[&<>"\n]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const written = (/** @type {Record<string, string | undefined>} */ attributes) =>
  Object.entries(attributes).map(([name, value]) => (value === undefined ? "" : ` ${name}="${escaped(value)}"`)).join("");

/**
 * @param {string | null | undefined} name of a fenced block
 * @returns {name is Puzzle}
 */
export function isPuzzle(name) {
  return name === "magic" || name === "cube";
}

/**
 * @param {Puzzle} puzzle
 * @param {Record<string, string>} options
 * @param {string} body
 * @returns {{ svg: string, steps?: number }} only a live block has `steps`
 */
function draw(puzzle, options, body) {
  const { live, figure, link, ...rest } = options;
  const given = inApi(puzzle, Object.fromEntries(Object.entries(rest).filter(([name]) => !["id", "theme", "words"].includes(name))));
  const { width, lang } = given;
  if (figure && !FIGURES[puzzle].includes(figure)) throw new Error(`“figure” must be one of ${FIGURES[puzzle].join(", ")}, not “${figure}”`);
  if (figure && live !== undefined) throw new Error(`a ${figure} cannot be live`);
  const stray = Object.keys(options).find((name) => figure && figure !== "sheet" && !["figure", "caption", "id", "lang", "width"].includes(name));
  if (stray) throw new Error(`figure=${figure} has no option “${stray}”`);
  if (figure === "map") return { svg: api.magic.map({ highlight: body.split(/[;\n]/).filter((line) => line.trim()), width, lang }) };
  if (figure === "impossible") return { svg: api.magic.impossible({ position: body, width: width ?? PUZZLES.magic.width, lang }) };
  const { puzzle: linked = puzzle, ...ofLink } = link ? api.link.read(link) : {};
  if (linked !== puzzle) throw new Error(`this is a ${linked}'s link, in a ${puzzle} block`);
  const all = { ...ofLink, ...given, ...(body && { [PUZZLES[puzzle].body]: body }) };
  const unsized = Object.fromEntries(Object.entries(all).filter(([name]) => name !== "width"));
  const played = () => (puzzle === "magic" ? api.magic.play(unsized) : api.cube.apply(unsized));
  // The API takes any later step for the end, but an element refuses it.
  if (options.step && options.step !== "end" && given.step > played().steps) throw new Error(`“step” is ${given.step}, but the last step is ${played().steps}`);
  if (figure) return { svg: api[puzzle].sheet({ width: SHEET_WIDTH, ...all }) };
  if (live === undefined) return { svg: api[puzzle].svg({ width: PUZZLES[puzzle].width, ...all }) };
  if (width < NARROWEST_PLAYER && !["bare", "none"].includes(given.controls)) throw new Error(`a player has no room for its buttons in less than ${NARROWEST_PLAYER} px. Make it wider, or add controls=bare`);
  // The solver names what makes a cube impossible.
  if (given.goal === "solved" && given.facelets && !given.facelets.includes("?")) api.cube.solve({ facelets: given.facelets });
  const { steps, atGoal } = played();
  if (atGoal === false && body && (given.setup || given.facelets)) throw new Error("these moves do not lead from the set-up to the goal. If they belong to the scramble, put them in “setup”");
  if (atGoal === false && body && puzzle === "magic" && given.step === undefined) throw new Error("these folds do not lead to the goal. If they are the scramble, add step=end");
  if ((atGoal || given.step === 0) && (puzzle === "magic" ? api.magic.play({ ...unsized, step: 0 }).atGoal : api.cube.apply(unsized).startsAtGoal)) throw new Error("it is at its goal already, so there is nothing to solve");
  if (atGoal && given.step >= steps) throw new Error("it opens at its goal. If these moves are its answer, leave out “step”");
  // A Magic's player opens before its folds, and a cube's exercise before its answer.
  const opensAtStart = body && (puzzle === "magic" ? !["bare", "none"].includes(given.controls) : atGoal);
  return { svg: api[puzzle].svg({ width: PUZZLES[puzzle].width, ...(opensAtStart && { step: 0 }), ...all }), steps };
}

/**
 * @param {string} text
 * @returns {boolean}
 */
function isPosition(text) {
  try {
    return Boolean(text && api.magic.play({ position: text }));
  } catch {
    return false;
  }
}

/**
 * As `draw`, but an error has the line that it is about.
 * @param {Block} block
 * @param {string} defaults
 * @returns {{ options: Record<string, string>, svg: string, steps?: number }}
 */
function drawOrLocate({ puzzle, header, body, line }, defaults) {
  /** @type {Record<string, string> | undefined} */
  let options;
  try {
    options = blockOptions(puzzle, header, defaults);
    if (body && PUZZLES[puzzle].body in options) throw new Error(`the ${PUZZLES[puzzle].body} are given both as an option and inside the block`);
    return { options, ...draw(puzzle, options, body) };
  } catch (cause) {
    const { message } = /** @type {Error} */ (cause);
    const [given, lines] = [options, body.split("\n")];
    const failsAlike = (/** @type {number} */ count) => {
      try {
        return !given || !draw(puzzle, given, lines.slice(0, count).join("\n"));
      } catch (error) {
        return /** @type {Error} */ (error).message === message;
      }
    };
    // The line at fault is the first that brings this very error about, or else the fence's own.
    let [fewest, enough] = [0, failsAlike(lines.length) ? lines.length : 0];
    while (fewest < enough) {
      const count = (fewest + enough) >> 1;
      if (failsAlike(count)) enough = count;
      else fewest = count + 1;
    }
    const advice = puzzle === "magic" && !given?.figure && isPosition(body) ? `. A position goes after the block's name, as position="…"` : "";
    throw Object.assign(new Error(message + advice, { cause }), { line: line + enough });
  }
}

/**
 * Figures that follow each other make a row.
 * @param {string} html
 * @param {string} [caption]
 * @param {string} [id]
 * @returns {string}
 */
function inFigure(html, caption, id) {
  const style = "display:inline-block;max-width:100%;margin:8px 8px 8px 0;vertical-align:top;text-align:center";
  const below = caption ? `<figcaption style="contain:inline-size">${escaped(caption)}</figcaption>` : "";
  return `<figure${written({ id, class: "ringfold-picture", style })}>${html}${below}</figure>`;
}

/**
 * @param {Block} block
 * @param {string} defaults
 * @returns {{ html: string, id?: string, steps?: number }} only a live block has `steps`
 * @throws {Error & { line: number }}
 */
export function renderBlock(block, defaults) {
  const { puzzle, body } = block;
  const { options, svg, steps } = drawOrLocate(block, defaults);
  const { live, width, ...attributes } = options;
  // A clip path that is hidden, as a player's picture is, would fail every other picture with its id.
  const own = svg.replace(/(<clipPath id="|clip-path="url\(#)/g, `$1line${block.line}-`);
  const styled = (/** @type {string} */ style) => own.replace("<svg ", `<svg style="${style}" `).replaceAll("\n", "&#10;");
  if (live === undefined) {
    const caption = options.figure === "sheet" ? undefined : options.caption;
    return { html: inFigure(styled("display:block;max-width:100%;height:auto"), caption, options.id), id: options.id };
  }
  const isBare = options.controls === "bare";
  const all = { ...attributes, ...(body && { [PUZZLES[puzzle].body]: body }), style: width && `width:${width}px;max-width:100%` };
  const picture = styled(isBare ? `display:block;width:${width ?? 96}px;height:${width ?? 96}px` : "display:block;width:100%;height:400px");
  const element = `<ringfold-${puzzle}${written(all)}>${picture}</ringfold-${puzzle}>`;
  // A bare element has no words, so its caption goes where a picture's does.
  return { html: isBare ? inFigure(element, options.caption) : `<div style="margin:1em 0">${element}</div>`, id: options.id, steps };
}

/**
 * @param {string} address of ringfold.js
 * @returns {string}
 */
export function scriptLine(address) {
  return `<script${written({ type: "module", src: address })}></script>`;
}
