// How quickly it reads, answers and animates.

import { statSync } from "node:fs";
import init, { link, magic } from "../../../dist/core.js";
import { SOLUTION, button, random } from "../fixtures.js";
import { inTurns, median, percentile } from "./stats.js";

await init();

function operation(size, length) {
  const pick = random(size);
  return Array.from({ length }, () => "URFDLB"[pick(6)] + (size > 3 && pick(2) ? "w" : "") + ["", "'", "2"][pick(3)]).join(" ");
}

export async function applying({ open, report }) {
  const page = await open();
  await page.goto("/host.html");
  const time = (ours, size, length) =>
    page.evaluate(async ([ours, size, moves]) => {
      const [core, { puzzles }] = await Promise.all([import("/core.js"), import("/cubing/puzzles.js")]);
      const [kpuzzle] = await Promise.all([puzzles[`${size}x${size}x${size}`].kpuzzle(), core.default()]);
      const start = performance.now();
      if (ours) core.cube.apply({ size, moves, notation: "standard" });
      else kpuzzle.defaultPattern().applyAlg(moves);
      return performance.now() - start;
    }, [ours, size, operation(size, length)]);
  for (const size of [3, 5, 7]) {
    report(`Parse and apply 100,000 moves on size ${size}, ms`, ...(await inTurns(() => time(true, size, 100_000), () => time(false, size, 100_000))));
  }
  for (const length of [25_000, 250_000]) report(`The same for ${length.toLocaleString("en")} moves on size 5, ms`, await median(9, () => time(true, 5, length)));
}

export async function frames({ open, report }) {
  const cube = (size) => ({ puzzle: "cube", size, notation: "standard", moves: operation(size, 20) });
  const master = { puzzle: "magic", position: "1 2* 3 4* 5 6* / 12 11* 10 9* 8 7*" };
  const games = { Magic: { puzzle: "magic", folds: SOLUTION }, Master: { ...master, folds: magic.solve({ from: master.position }).folds }, "3-cube": cube(3), "7-cube": cube(7) };
  for (const [name, game] of Object.entries(games)) {
    const page = await open();
    // A second callback in the same frame runs after the app's render, and forces its layout.
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.costs = [];
      window.requestAnimationFrame = (callback) => {
        let start;
        const id = request((time) => ((start = performance.now()), callback(time)));
        request(() => start && (document.body.getBoundingClientRect(), window.costs.push(performance.now() - start)));
        return id;
      };
    });
    await page.goto(`/${link.write({ ...game, step: 0 })}`);
    await button(page, "Play").click();
    await page.waitForTimeout(7000);
    report(`Script and layout per frame, ${name}, 95th percentile, ms`, percentile(await page.evaluate(() => window.costs), 0.95));

    // The time from one frame to the next has the painting in it too.
    const fragment = link.write({ ...game, step: 0 });
    const slowed = async (folder) => slowedFrameRate(await open(), folder + fragment);
    const rates = process.env.EARLIER ? await inTurns(() => slowed("/"), () => slowed("/earlier/")) : await inTurns(() => slowed("/"));
    report(`Frames a second with painting, 4× slower, ${name}`, ...rates);
  }
}

async function slowedFrameRate(page, address) {
  await page.goto(address);
  await button(page, "Play").waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await button(page, "Play").click();
  const times = await page.evaluate(async () => {
    const times = [];
    while (!(times.at(-1) > times[0] + 4000)) times.push(await new Promise(requestAnimationFrame));
    return times;
  });
  return (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
}

/** The browser's own names for running a frame's script, and for the steps from there to its pixels. */
const DRAWING = ["FireAnimationFrame", "UpdateLayoutTree", "Layout", "PrePaint", "Paint", "RasterTask"];

/** The processor time of a frame: of those steps, and of the whole page with its compositor. `EARLIER` names another build's `dist` to measure in turns. */
export async function painting({ open, report }) {
  const position = "1 2* 3 4* 5 6* / 12 11* 10 9* 8 7*";
  const games = { Magic: { folds: SOLUTION }, Master: { position, folds: magic.solve({ from: position }).folds } };
  const measure = async (address, isTraced) => {
    const page = await open();
    await page.goto(address);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const spent = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime").value;
    await button(page, "Play").click();
    if (isTraced) await page.context().browser().startTracing(page, { categories: ["devtools.timeline", "cc"] });
    const before = await spent();
    const frames = await page.evaluate(async () => {
      let count = 0;
      for (const end = performance.now() + 3000; (await new Promise(requestAnimationFrame)) < end; ) count++;
      return count;
    });
    if (!isTraced) return (1000 * ((await spent()) - before)) / frames;
    const { traceEvents } = JSON.parse(await page.context().browser().stopTracing());
    return traceEvents.filter(({ name }) => DRAWING.includes(name)).reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000 / frames;
  };
  for (const [name, game] of Object.entries(games)) {
    for (const [what, isTraced] of [["Script and painting", true], ["All the page's work", false]]) {
      const [fragment, own, earlier] = [link.write({ puzzle: "magic", ...game, step: 0 }), [], []];
      for (let run = 0; run < 5; run++) {
        own.push(await measure(`/${fragment}`, isTraced));
        if (process.env.EARLIER) earlier.push(await measure(`/earlier/${fragment}`, isTraced));
      }
      report(`${what} per frame, ${name}, beside the earlier build, ms`, own, earlier.length > 0 ? earlier : undefined);
    }
  }
}

/** From the browser's first sight of an input until the frame in which `selector` first matches is drawn. */
async function response(page, act, selector = "body") {
  await page.evaluate((selector) => {
    window.answered = new Promise((done) => {
      const stop = new AbortController();
      const listener = ({ timeStamp }) => {
        const check = () => (document.querySelector(selector) ? setTimeout(() => done(performance.now() - timeStamp)) : requestAnimationFrame(check));
        stop.abort();
        requestAnimationFrame(check);
      };
      for (const type of ["keydown", "click"]) addEventListener(type, listener, { capture: true, signal: stop.signal });
    });
  }, selector);
  await act();
  const time = await page.evaluate(() => window.answered);
  await page.waitForTimeout(700);
  return time;
}

export async function editing({ open, report }) {
  const page = await open();
  await page.goto(`/${link.write({ puzzle: "cube", notation: "standard", moves: operation(3, 10_000) })}`);
  await page.getByLabel("Moves", { exact: true }).press("Control+End");
  report("A keystroke in 10,000 moves, ms", await median(7, () => response(page, () => page.keyboard.press("R"))));
  await page.getByRole("slider").focus();
  report("A seek in them, ms", await median(7, () => response(page, () => page.keyboard.press("PageDown"))));
  await page.goto(`/${link.write({ puzzle: "cube", size: 40, moves: "R{1..20} U{7} F{3..30}" })}`);
  await page.locator("svg[data-facelets]").focus();
  report("A turn on a 40-cube, ms", await median(7, (run) => response(page, () => page.keyboard.press("ruf"[run % 3]))));
}

export async function pasting({ open, report }) {
  for (const [what, text] of [["25,000 lines", "R U\n".repeat(25_000)], ["250,000 lines", "R U\n".repeat(250_000)], ["1 MB in one line", "R U ".repeat(250_000)], ["2 MB, refused", "R U\n".repeat(500_000)]]) {
    const page = await open();
    await page.context().grantPermissions(["clipboard-write"]);
    await page.goto("/#cube");
    await page.getByLabel("Moves", { exact: true }).focus();
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    report(`A paste of ${what}, ms`, await response(page, () => page.keyboard.press("Control+V"), ".remark, .alert"));
  }
}

export async function solving({ open, report }) {
  const catalog = magic.catalog().map(({ position }) => position);
  const far = catalog.reduce((best, to) => {
    const { length } = magic.solve({ from: catalog[32], to }).folds;
    return length > best.length ? { to, length } : best;
  }, { length: 0 });
  const page = await open();
  await page.goto(`/${link.write({ puzzle: "magic", position: catalog[32] })}`);
  await page.getByText("Hints lead to").click();
  await page.getByLabel("Where to").selectOption({ index: 2 + catalog.indexOf(far.to) });
  const hint = () => response(page, () => button(page, "Hint").click(), ".dot");
  report(`A Magic route of ${far.length} folds, click to picture, ms`, await hint());
  const nextHint = async () => {
    await page.waitForTimeout(700);
    return button(page, "Make it").evaluate(async (own) => {
      const start = performance.now();
      await new Promise((done) => {
        new MutationObserver(done).observe(document.querySelector(".next"), { childList: true, characterData: true, subtree: true });
        own.click();
      });
      document.body.getBoundingClientRect();
      return performance.now() - start;
    });
  };
  report("The next hint along it, script and layout, ms", await median(7, nextHint));
}

export async function filming({ open, report }) {
  const page = await open();
  await page.goto(`/${link.write({ puzzle: "magic", folds: [...SOLUTION, "all left over"] })}`);
  for (const name of ["Share", "Animation"]) await button(page, name).click();
  const start = performance.now();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "GIF").click()]);
  report("A GIF of the ten folds, ms", performance.now() - start);
  report("Its size, KB", statSync(await download.path()).size / 1000);
}
