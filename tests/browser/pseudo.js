// A made-up language with long, marked words. Whatever is still English, or cut off, stands out in it.

import { readFile } from "node:fs/promises";

export const ENGLISH = JSON.parse(await readFile(new URL("../../static/languages/en.json", import.meta.url), "utf8"));

const [PLAIN, MARKED] = ["abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"];

/** Each word grows by about two fifths, as it does in German. */
export function pseudo(text) {
  const longer = (word) => [...word, ...word.slice(0, Math.floor(0.4 * word.length + 0.3)).toLowerCase()].map((letter) => MARKED[PLAIN.indexOf(letter)]).join("");
  return text.replace(/\{\{\w+\}\}|[A-Za-z]+/g, (part) => (part.startsWith("{{") ? part : longer(part)));
}

const map = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
export const PSEUDO = map(ENGLISH, (section) => map(section, pseudo));

/** Runs in a page. Gives every text that a reader or a screen reader meets, but for code and what was typed. */
export function wordsOnShow() {
  const texts = [];
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    if (node.matches?.("script, style, noscript, textarea, code, pre, datalist, [data-still], #language")) return;
    for (const name of ["aria-label", "aria-description", "title", "alt", "data-empty"]) texts.push(node.getAttribute?.(name) ?? "");
    [...(node.shadowRoot ?? node).childNodes].forEach(visit);
  };
  visit(document.body);
  return [...texts, ...[...document.querySelectorAll("textarea")].map((area) => area.ariaLabel ?? "")];
}

/** Runs in a page. Gives every text that runs out of the window, out of its control, or past an edge that hides it. */
export function cutOff() {
  const faults = new Set(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []);
  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
  const check = (text) => {
    const range = new Range();
    range.selectNode(text);
    const own = range.getBoundingClientRect();
    if (!text.data.trim() || own.width === 0 || !text.parentElement?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return;
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let box = parentOf(text); box; box = parentOf(box)) {
      const [style, { left, right, top, bottom, width }] = [getComputedStyle(box), box.getBoundingClientRect()];
      // It is only for screen readers, or ends in an ellipsis on purpose.
      if (width === 1 || style.textOverflow === "ellipsis") return;
      const isEdge = box.matches("button, a.button, a.card, html") || style.contain === "strict";
      scrollsAcross ||= style.overflowX === "auto" && !box.matches("dialog");
      scrollsDown ||= style.overflowY === "auto" || box.matches("html");
      // A font's own box is higher than a tight line.
      const slack = 0.3 * parseFloat(getComputedStyle(text.parentElement).fontSize);
      const isTooWide = (isEdge || style.overflowX !== "visible") && !scrollsAcross && (own.left < left - 1 || own.right > right + 1);
      const isTooHigh = (isEdge || style.overflowY === "hidden") && !scrollsDown && (own.top < top - slack || own.bottom > bottom + slack);
      if (isTooWide || isTooHigh) return faults.add(`“${text.data.slice(0, 30)}” is too ${isTooWide ? "wide" : "high"} for ${box.localName}.${box.getAttribute("class")}`);
      if (box.matches("dialog")) return;
    }
  };
  const visit = (node) => (node.nodeType === Node.TEXT_NODE ? check(node) : [...(node.shadowRoot ?? node).childNodes].forEach(visit));
  visit(document.querySelector("dialog[open]") ?? document.body);
  return [...faults];
}
