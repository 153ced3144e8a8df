// What the browser keeps on the device, and ways to make that hard.

import { board, expect } from "./fixtures.js";

/** The stored preferences: the person's toys, and their two pictures. */
export function preferences(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = (await indexedDB.databases()).length > 0 && (await done(indexedDB.open("ringfold")));
    const picture = (side) => database && done(database.transaction("texts").objectStore("texts").get(`ringfold.picture.${side}`));
    return { toys: localStorage["ringfold.toys"] ?? "", front: (await picture("front")) || "", back: (await picture("back")) || "" };
  });
}

/** Uploads a picture of one colour for the `side`, which is "Front" or "Back". */
export async function upload(page, side, colour = "red") {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="4"><path fill="${colour}" d="M0 0h8v4H0z"/></svg>`;
  await page.locator(".own-pictures").evaluate((drawer) => (drawer.open = true));
  await page.getByLabel(`${side} picture`, { exact: true }).setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
}

/** The same, and waits until it is stored. */
export async function uploadAndStore(page, side, colour) {
  const stored = async () => (await preferences(page))[side.toLowerCase()];
  const before = await stored();
  await upload(page, side, colour);
  await expect.poll(stored).not.toBe(before);
}

export const picturesOnBoard = (page) => board(page).locator("image");

/** Leaves no room for one more character in `area`, which is "localStorage" or "sessionStorage". */
export function fill(page, area) {
  return page.evaluate((area) => {
    let text = "";
    for (let length = 1 << 23; length >= 1; length >>= 1) {
      try {
        window[area].setItem("filler", text + "x".repeat(length));
        text += "x".repeat(length);
      } catch {
        // That much does not fit.
      }
    }
  }, area);
}

/** Another tab of the same browser. */
export async function newTab(page, address) {
  const other = await page.context().newPage();
  await other.goto(address);
  await other.locator(".workbench:not([inert]), #app article").first().waitFor();
  return other;
}

/** Closes a tab a moment after its last action, as a person would. */
export async function close(page) {
  await preferences(page);
  await page.close();
}
