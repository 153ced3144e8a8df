// Makes each `_bg.wasm` that is named gzip better, and changes nothing that it does. `scripts/build` runs it.
//
// gzip looks back only 32 KB, so functions that are alike should be neighbours. And wasm-bindgen's
// names for imports and exports hold hashes, which do not compress.

import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [0, 10, 1];
/** The bytes in a phrase: about the shortest match that gzip gains by. */
const PHRASE = 4;
/** The bytes over which a function's pull on those after it falls to a third. */
const REACH = 12_000;
/** Added to a function's count of phrases, so that a tiny one does not win by chance. */
const SMALLEST = 20;

/**
 * @param {Buffer} bytes
 * @param {number} at
 * @returns {[number, number]} the LEB128 number there, and where it ends
 */
function readNumber(bytes, at) {
  if (bytes[at] < 128) return [bytes[at], at + 1];
  const [rest, end] = readNumber(bytes, at + 1);
  return [bytes[at] - 128 + 128 * rest, end];
}

/** @type {(value: number) => number[]} */
const number = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...number(value >> 7)]);
/** @type {(bytes: number[]) => number[]} */
const sized = (bytes) => [...number(bytes.length), ...bytes];
/** @type {(letters: string) => number[]} */
const text = (letters) => sized([...Buffer.from(letters)]);

/**
 * @param {Buffer} wasm
 * @returns {Buffer[]}
 */
function functionBodies(wasm) {
  let at = 8;
  while (wasm[at] !== CODE_SECTION) at = readNumber(wasm, at + 1).reduce((size, start) => start + size);
  let [count, next] = readNumber(wasm, readNumber(wasm, at + 1)[1]);
  return Array.from({ length: count }, () => {
    const [size, start] = readNumber(wasm, next);
    return wasm.subarray(start, (next = start + size));
  });
}

/**
 * Each next function is the one that shares most with those just before it. Rare phrases count for more.
 * @param {Buffer[]} bodies
 * @returns {number[]} their places in `bodies`
 */
function likeBesideLike(bodies) {
  const phrasesOf = bodies.map((body) => new Set(Array.from({ length: body.length - PHRASE + 1 }, (_, at) => body.readInt32LE(at))));
  /** @type {Map<number, number[]>} */
  const users = new Map();
  phrasesOf.forEach((phrases, place) => phrases.forEach((phrase) => users.get(phrase)?.push(place) ?? users.set(phrase, [place])));

  const [waiting, order] = [new Set(bodies.keys()), /** @type {number[]} */ ([])];
  let pulls = bodies.map(() => 0);
  const likeness = (/** @type {number} */ place) => pulls[place] / (phrasesOf[place].size + SMALLEST);
  while (waiting.size > 0) {
    const next = [...waiting].reduce((best, place) => (likeness(place) > likeness(best) ? place : best));
    waiting.delete(next);
    order.push(next);
    pulls = pulls.map((pull) => pull * Math.exp(-bodies[next].length / REACH));
    for (const phrase of phrasesOf[next]) users.get(phrase)?.forEach((place, _, all) => (pulls[place] += 1 / all.length));
  }
  return order;
}

/**
 * wasm-opt can sort functions only by name, so this names each for its rank.
 * @param {Buffer} wasm
 * @returns {Buffer}
 */
function withRanks(wasm) {
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function").length;
  const order = likeBesideLike(functionBodies(wasm));
  const names = order.flatMap((_, place) => [...number(imported + place), ...text(`f${100_000 + order.indexOf(place)}`)]);
  const functionNames = [FUNCTION_NAMES, ...sized([...number(order.length), ...names])];
  return Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION, ...sized([...text("name"), ...functionNames])])]);
}

/**
 * wasm-bindgen's script, with the new names of its module's imports and exports.
 * @param {string} script
 * @param {string} log what wasm-opt printed: a line `old => new` for each name
 * @returns {string}
 */
function withShortNames(script, log) {
  const short = new Map([...log.matchAll(/^(\w+) => (\S+)$/gm)].map(([, old, name]) => [old, name]));
  const shortened = (/** @type {string} */ name) => short.get(name) ?? assert.fail(`wasm-opt did not rename ${name}`);
  return script.replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: function)/g, shortened).replace(/"\.\/[\w-]+_bg\.js"(?=:)/, "a");
}

// The two levels run no pass. They keep the code as tight as it was when it is written again.
const OPTIONS = ["--reorder-functions-by-name", "--minify-imports-and-exports-and-modules", "--strip-target-features", "--optimize-level=2", "--shrink-level=2"];

for (const path of process.argv.slice(2)) {
  const log = execFileSync("wasm-opt", ["-", ...OPTIONS, "-o", path], { input: withRanks(readFileSync(path)), encoding: "utf8" });
  const script = path.replace("_bg.wasm", ".js");
  writeFileSync(script, withShortNames(readFileSync(script, "utf8"), log));
}
