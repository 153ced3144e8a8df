// What it costs to put players on a page.

import { readFileSync } from "node:fs";
import { button, cube, editor } from "../fixtures.js";
import { inTurns, median } from "./stats.js";

const OURS = { script: `<script type="module" src="/ringfold.js"></script>`, player: `<ringfold-cube moves="R U R- U-"></ringfold-cube>` };
const THEIRS = { script: `<script type="module" src="/cubing/twisty.js"></script>`, player: `<twisty-player alg="R U R' U'" style="display: grid; height: 400px"></twisty-player>` };
const MAGIC = `<ringfold-magic></ringfold-magic>`;

export async function bytes({ open, report, sent }) {
  const kilobytes = async (body, path = "/host.html", workerTime = 0) => {
    const page = await open(body);
    await page.goto(path, { waitUntil: "networkidle" });
    await page.waitForTimeout(workerTime);
    return [...sent.values()].reduce((sum, size) => sum + size) / 1000;
  };
  const twisty = await kilobytes(THEIRS.script + THEIRS.player);
  report("One cube player, KB gzipped", await kilobytes(OURS.script + OURS.player), twisty);
  report("One Magic player, KB gzipped", await kilobytes(OURS.script + MAGIC));
  const bare = (markup) => OURS.script + markup.replace(">", ' controls="bare">');
  const flat = await kilobytes(THEIRS.script + THEIRS.player.replace(">", ' visualization="2D" control-panel="none">'));
  report("One bare cube, KB gzipped; theirs in 2D", await kilobytes(bare(OURS.player)), flat);
  report("One bare Magic, KB gzipped", await kilobytes(bare(MAGIC)));
  report("Both players, KB gzipped", await kilobytes(OURS.script + OURS.player + MAGIC));
  report("The Magic's page, KB gzipped", await kilobytes("", "/"));
  report("The cube's page, KB gzipped", await kilobytes("", "/#cube"));
  const script = (body) => `<script type="module">${body}</script>`;
  const ourWorker = script(`const { folder } = await (await fetch("/release.json")).json(); new Worker(folder + "page/worker.js", { type: "module" })`);
  const theirSolver = script(`import { randomScrambleForEvent } from "/cubing/scramble.js"; randomScrambleForEvent("444")`);
  report("The worker with all solvers; theirs of the 4x4x4, KB gzipped", await kilobytes(ourWorker, "/host.html", 2000), await kilobytes(theirSolver, "/host.html", 6000));
  report("The API with all solvers, KB gzipped", await kilobytes(script(`import init from "/core.js"; init()`)));
}

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

export async function atlas({ open, report }) {
  const time = async (throttle, isWhole = false) => {
    const page = await open();
    await page.setViewportSize({ width: 390, height: 720 });
    await page.goto("/", { waitUntil: "networkidle" });
    await throttle(page);
    return page.evaluate(async (isWhole) => {
      const start = performance.now();
      location.hash = "shapes";
      const isMissing = (picture) => !picture.querySelector("path") && (isWhole || picture.getBoundingClientRect().top < innerHeight);
      while (!document.querySelector(".survey .entry") || [...document.querySelectorAll(".entry .still")].some(isMissing)) await new Promise(requestAnimationFrame);
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return performance.now() - start;
    }, isWhole);
  };
  const processorOnly = async (page) => (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const [quick, slow] = await inTurns(() => time(processorOnly), () => time(slowDown));
  report("The atlas's first screen at phone size, 4× slower, ms", quick);
  report("The same on the slow network, ms", slow);
  report("All its pictures, 4× slower, ms", await median(9, () => time(processorOnly, true)));
}

/** The page counts as pictured at the first frame that has its still or its board. */
export async function firstPicture({ open, report }) {
  const time = async (selector, address) => {
    const page = await open();
    await slowDown(page);
    await page.addInitScript((selector) => {
      const isShown = () => [...document.querySelectorAll(selector)].some((own) => own.checkVisibility());
      window.drawn = (async () => {
        while (!isShown()) await new Promise(requestAnimationFrame);
        await new Promise((done) => setTimeout(done));
        return performance.now();
      })();
    }, selector);
    await page.goto(address, { waitUntil: "commit" });
    return page.evaluate(() => window.drawn);
  };
  for (const [name, address] of [["Magic", "/"], ["cube", "/#cube"]]) {
    const [picture, live] = await inTurns(() => time("main svg", address), () => time("svg[data-board], svg[data-facelets]", address));
    report(`The ${name}'s page on the slow network: its first picture, ms`, picture);
    report("The same: its live board, ms", live);
  }
}

/** What the share dialog gives for our player, with "Until it starts, show a picture". */
async function snippetWithStill(page) {
  await page.goto("/#cube");
  await editor(page).fill("R U R- U-");
  for (const name of ["Share", "Element"]) await button(page, name).click();
  await page.getByLabel("Until it starts").selectOption("a picture");
  return page.getByLabel("Text to paste").inputValue();
}

/** Theirs counts as drawn at its first WebGL draw call, before any pixel, or a frame after its SVG is in place; ours a frame after `ready`. */
export async function firstDraw({ open, report }) {
  const time = async ({ script, player }) => {
    const page = await open(script + player);
    await slowDown(page);
    await page.addInitScript(() => {
      window.drawn = new Promise((done) => {
        WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.drawArrays = () => done(performance.now());
        const { appendChild } = Node.prototype;
        Node.prototype.appendChild = function (child) {
          if (child.classList?.contains("svg-wrapper")) requestAnimationFrame(() => done(performance.now()));
          return appendChild.call(this, child);
        };
        addEventListener("DOMContentLoaded", () => document.querySelector("ringfold-cube")?.ready.then(() => requestAnimationFrame(() => done(performance.now()))));
      });
    });
    await page.goto("/host.html");
    return page.evaluate(() => window.drawn);
  };
  report("First drawn cube at 1.6 Mbit/s, 150 ms and 4× slower, ms", ...(await inTurns(() => time(OURS), () => time(THEIRS))));
  const still = await snippetWithStill(await open());
  const showStill = async () => {
    const page = await open(still);
    await slowDown(page);
    await page.goto("/host.html", { waitUntil: "commit" });
    await cube(page).waitFor();
    return page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  };
  report("The first picture from a snippet that holds its still, ms", ...(await inTurns(showStill, () => time(THEIRS))));
  const flat = { ...THEIRS, player: THEIRS.player.replace(">", ' visualization="2D" control-panel="none">') };
  const bare = { ...OURS, player: OURS.player.replace(">", ' controls="bare">') };
  report("The same for a bare cube; theirs in 2D, ms", ...(await inTurns(() => time(bare), () => time(flat))));
}

/** The proportional set size of all of the browser's processes, which only Linux reports. */
async function megabytes(page) {
  await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
  const { processInfo } = await (await page.context().browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { id }) => sum + /^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1] / 1000, 0);
}

export async function memory({ open, report }) {
  if (process.platform !== "linux") return;
  const fifty = async ({ script, player }) => {
    const page = await open(script + player.repeat(50));
    const blank = await megabytes(page);
    await page.goto("/host.html", { waitUntil: "networkidle" });
    for (let y = 0; y <= 20_000; y += 800) await page.evaluate((top) => (scrollTo(0, top), new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)))), y);
    await page.waitForTimeout(2000);
    return (await megabytes(page)) - blank;
  };
  report("Fifty players scrolled through, MB above a blank page", ...(await inTurns(() => fifty(OURS), () => fifty(THEIRS))));
}

export async function growth({ open, report }) {
  const page = await open(OURS.script);
  await page.goto("/host.html");
  const session = await page.context().newCDPSession(page);
  const afterMounts = async (count) => {
    const wasm = await page.evaluate(async (count) => {
      for (let mounts = 0; mounts < count; mounts++) {
        const element = document.body.appendChild(document.createElement(mounts % 2 ? "ringfold-cube" : "ringfold-magic"));
        await element.ready;
        element.remove();
      }
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 200)));
      const { folder } = await (await fetch("/release.json")).json();
      const bundles = await Promise.all(["cube", "magic"].map(async (name) => (await import(`/${folder}${name}-player.js`)).default()));
      return bundles.flatMap(Object.values).reduce((sum, own) => sum + (own.buffer?.byteLength ?? 0), 0);
    }, count);
    for (let passes = 0; passes < 3; passes++) await session.send("HeapProfiler.collectGarbage");
    return { wasm, heap: (await session.send("Runtime.getHeapUsage")).usedSize, nodes: (await session.send("Memory.getDOMCounters")).nodes };
  };
  const [before, after] = [await afterMounts(1000), await afterMounts(1000)];
  report("Growth in 1,000 more mounts and removals: wasm memory, KB", (after.wasm - before.wasm) / 1000);
  report("The same: script heap, KB", (after.heap - before.heap) / 1000);
  report("The same: DOM nodes", after.nodes - before.nodes);
}

export async function figures({ open, report }) {
  const figure = (_, count) => `<ringfold-cube controls="bare" style="width: 56px" view="${count % 2 ? "top" : "solid"}" mask="pll" show="arrows" ends-solved moves="(R U R- F)${count + 1}"></ringfold-cube>`;
  const drawn = async () => {
    const page = await open(`<script type="module" src="/ringfold.js"></script>${Array.from({ length: 200 }, figure).join("")}`);
    await page.goto("/host.html");
    return page.evaluate(async () => {
      await Promise.all([...document.querySelectorAll("ringfold-cube")].map((own) => own.ready));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return performance.now();
    });
  };
  report("A page of 200 bare cubes, from its request until they are drawn, ms", await median(9, drawn));
}
