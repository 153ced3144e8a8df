// The main flows in Firefox and WebKit. Each leaves screenshots in test-results.

import { writeFile } from "node:fs/promises";
import * as engines from "./engines.js";
import { GOAL, SOLUTION, START, expect, test } from "./fixtures.js";
import { serve } from "./server.js";

/** Runs in the page: the middle of the first match that has `label`, brought into view. `>>>` enters an element. */
function locate(selector, label) {
  const [outer, inner] = selector.split(" >>> ");
  const matches = (inner ? document.querySelector(outer)?.shadowRoot : document)?.querySelectorAll(inner ?? outer) ?? [];
  const found = [...matches].find((own) => !label || own.textContent.trim() === label);
  if (!found) return null;
  found.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = found.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page: keeps its errors, and the files that it would save. */
function watch() {
  Object.assign(window, { errors: [], files: [] });
  addEventListener("error", (event) => window.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
  HTMLAnchorElement.prototype.click = async function () {
    const blob = await (await fetch(this.href)).blob();
    const image = await createImageBitmap(blob);
    const brush = Object.assign(document.createElement("canvas"), { width: 32, height: 32 }).getContext("2d");
    brush.drawImage(image, 0, 0, 32, 32);
    window.files.push({ type: blob.type, isDrawn: new Set(new Uint32Array(brush.getImageData(0, 0, 32, 32).data.buffer)).size > 20 });
  };
}

/** Runs in the page: the pictures that reach over what stands under them in a grid. */
function overflowingPictures() {
  const roots = [document, ...[...document.querySelectorAll("ringfold-magic, ringfold-cube")].map((own) => own.shadowRoot)];
  const overflows = (picture) => {
    const [own, next] = [picture, picture.nextElementSibling].map((element) => element?.getBoundingClientRect());
    return next?.height > 0 && next.left < own.right - 1 && own.left < next.right - 1 && next.top > own.top + 1 && next.top < own.bottom - 1;
  };
  return roots.flatMap((root) => [...root.querySelectorAll(".board > svg, svg.still")]).filter(overflows).map((picture) => picture.parentNode.className);
}

function asUser(browser, info) {
  const shows = async (selector, label = "") => {
    let point;
    await expect.poll(async () => (point = await browser.run(locate, selector, label)), { message: `${selector} ${label}`, timeout: 40_000 }).not.toBeNull();
    return point;
  };
  const click = async (selector, label) => browser.stroke([await shows(selector, label)]);
  const hasNoErrors = async () => expect(await browser.run(() => window.errors ?? [])).toEqual([]);
  return {
    shows,
    click,
    hasNoErrors,
    press: (label) => click("button", label),
    async open(url) {
      await hasNoErrors();
      await browser.goto("about:blank");
      await browser.goto(url);
      await browser.run(watch);
    },
    async drag(from, dx, dy) {
      await browser.stroke([0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => ({ x: from.x + dx * share, y: from.y + dy * share })));
    },
    async look(name) {
      await shows("body:not(:has([data-moving]))");
      expect(await browser.run(overflowingPictures), name).toEqual([]);
      await writeFile(info.outputPath(`${name}.png`), await browser.screenshot(), "base64");
    },
  };
}

for (const [name, launch] of Object.entries(engines)) {
  const flow = (title, steps) =>
    test(`${name} ${title}`, async ({ site }, info) => {
      // scripts/browsers.sh says so, and under CI it has failed already.
      test.skip(!process.env[name.toUpperCase()], `${name} is not installed`);
      const browser = await launch();
      try {
        const user = asUser(browser, info);
        await steps({ site, browser, user });
        await user.hasNoErrors();
      } finally {
        await browser.close();
      }
    });

  flow("folds by pointer, reopens the link, and saves a picture and a GIF", async ({ site, browser, user }) => {
    await user.open(site);
    await user.shows(`[data-board="${START}"]`);
    for (const fold of SOLUTION) {
      const before = await browser.run(() => document.querySelector("svg[data-board]").dataset.board);
      await user.shows(".board:not([data-moving])");
      await user.press(fold.endsWith("under") ? "Away" : "Toward me");
      await user.click(`[data-fold="${fold}"]`);
      await user.shows(`.choices, svg[data-board]:not([data-board="${before}"])`);
      if (await browser.run(locate, ".choices", "")) await user.click(`[data-choice="${fold}"]`);
      expect(await browser.run(() => [...document.querySelectorAll(".moves li")].map((own) => own.textContent.trim()))).toContain(fold);
    }
    await expect.poll(() => browser.run(() => location.hash)).toMatch(/45l-g/);
    await user.open(await browser.run(() => location.href));
    await user.shows(`[data-position="${GOAL}"]`);
    await user.look("solved");
    await user.press("Share");
    for (const [tab, file] of [["Picture", "PNG"], ["Animation", "GIF"]]) {
      await user.press(tab);
      await user.press(file);
      await expect.poll(() => browser.run(() => window.files.at(-1)), { timeout: 60_000 }).toEqual({ type: `image/${file.toLowerCase()}`, isDrawn: true });
    }
    await user.look("sharing");
  });

  flow("turns a cube, and solves both puzzles in their workers", async ({ site, browser, user }) => {
    await user.open(`${site}#find`);
    await user.press("Type or paste");
    await user.click("textarea");
    await browser.type("1 8* . / 2 7* 6 / 3 4* 5");
    await user.press("Show the way to the goal");
    await user.shows(".steps");
    await user.look("walkthrough");
    await user.press("One step at a time");
    await user.shows(".big-steps");
    await user.look("one-step");
    await user.click(".big-steps a", "Mine looks different");
    await user.shows(".stuck .cards");
    await user.look("slip");
    await browser.run(() => history.back());
    await user.shows(".big-steps");
    await browser.run(() => history.back());
    await user.shows(".steps");

    await user.click("a[href='#cube']");
    const middle = await user.shows("[data-facelets]");
    await user.drag({ ...middle, y: middle.y + 70 }, 0, -180);
    await user.click("textarea");
    await browser.type(" U");
    await user.shows("[data-facelets^=UUUUUUFFFUBBRRRRRR]");
    await user.press("Solve");
    await user.shows(".following .written", "U- R-");
    await user.look("cube");
    await user.click("a[href='#my-cube']");
    await user.shows(".face");
    await user.look("entry");
  });

  flow("takes a level, asks why, opens a bunched toy, and threads a groove", async ({ site, user }) => {
    await user.open(`${site}#learn`);
    await user.look("course");
    await user.click("a.primary");
    await user.shows(".level");
    await user.press("Hint");
    await user.click(".dot");
    await user.shows(".victory");
    await user.look("level");
    await user.press("Leave the course");
    await user.press("Why the stars?");
    await user.press("2. Letters");
    await user.look("reasons");

    await user.open(`${site}#find`);
    await user.press("Red, 8 tiles");
    await user.press("Bunched up, with tiles on each other");
    for (let tile = 0; tile < 8; tile++) await user.click(`.places button:nth-child(${1 + (tile % 2)})`);
    await user.press("That is right");
    await user.shows("button", "It went");
    await user.look("bunched");
    await user.open(`${site}#restring`);
    await user.press("Next groove");
    await user.shows(".groove b", "Groove 2 of 12");
    await user.look("threading");
    await user.open(`${site}#m1.p6e626e62.f45g.astrings.u3.zeqjc`);
    await user.press("Share");
    await user.shows(".to-paste svg");
    await user.look("strings-and-qr-code");
  });

  flow("teaches a cube, plays moves in a post's text, and installs itself", async ({ site, browser, user }) => {
    await user.open(`${site}#c1.n2.omag.fUULLURURFFFFRRDDLDLDBBBB.glesson.z46l6`);
    await user.shows(".step");
    await user.look("lesson");
    await expect.poll(() => browser.run(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 }).toBe("activated");
    await user.open(`${site}post/positions.html`);
    await user.click("[data-steps='1-2']");
    await user.shows("#hinge >>> .count", "2/2");
    await user.look("post");
    await user.open(`${site}shape/143/`);
    await user.look("plain-page");
    await user.open(`${site}post/options.html`);
    await user.look("embed-page");
  });

  flow("lists a sheet, and marks a slip in a cube's stickers", async ({ site, browser, user }) => {
    await user.open(`${site}#cube`);
    await user.click("textarea");
    await browser.run(() => document.execCommand("insertText", false, "R U R' U R U2 R' // Sune\nR U2 R' U' R U' R' // Antisune"));
    await user.press("Choose from a list");
    await user.shows(".sheet li b", "Antisune");
    await user.look("sheet");
    await user.open(`${site}#my-cube.----F---FFFF------------`);
    await user.press("Check the right face");
    await user.shows(".face [data-mark='?']");
    await user.look("slip");
  });

  flow("plays an element from another origin", async ({ site, browser, user }) => {
    const body = `<!doctype html><script type="module" src="${site}ringfold.js"></script><ringfold-magic></ringfold-magic>
      <ringfold-cube moves="R U" style="height: 300px"></ringfold-cube><ringfold-cube controls="bare" view="top" moves="F"></ringfold-cube>`;
    const blog = await serve({ "/": { body } });
    await user.open(blog.origin);
    await user.shows(`ringfold-magic >>> [data-board="${START}"]`);
    await user.click(`ringfold-magic >>> [data-fold="4,5 left over"]`);
    await user.shows(`ringfold-magic >>> [data-board^="1 2* 3c-4"]`);
    await user.shows("ringfold-cube[view] >>> [data-facelets]");
    await user.look("elements");
    blog.close();

    await user.open(`${site}post/`);
    const errorsOf = () => Promise.all([...document.querySelectorAll("ringfold-magic, ringfold-cube")].map(async (own) => (await own.ready, own.state.error)));
    expect(await browser.run(errorsOf)).toEqual(Array(5).fill(null));
  });
}
