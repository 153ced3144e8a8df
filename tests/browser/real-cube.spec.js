// From a real cube's colours to the last move of its solution.

import init, { cube as api, link } from "../../dist/core.js";
import { PHONE, button, cube, drag, editor, expect, middle, random, tab, test } from "./fixtures.js";

await init();

const ORDER = "FRBLUD";
const NAMES = { U: "White", R: "Red", F: "Green", D: "Yellow", L: "Orange", B: "Blue" };
const PAINTS = { U: "#e8e6e0", R: "#b3202a", F: "#1c9a4c", D: "#e0d030", L: "#f07a28", B: "#1c48b0" };

function mixed(size, seed = 7) {
  const pick = random(seed);
  const moves = Array.from({ length: 60 }, () => `${"URFDLB"[pick(6)]}${1 + pick(size >> 1)}${["", "-", "*"][pick(3)]}`).join(" ");
  return api.apply({ size, moves }).facelets;
}

const faceOf = (facelets, face) => facelets.substr(("URFDLB".indexOf(face) * facelets.length) / 6, facelets.length / 6);
const heading = (page) => page.getByRole("heading", { level: 1 });
const go = (page, name) => page.getByRole("link", { name, exact: true }).click();

/** Gives the page `paintFace`, which draws a face on a canvas as a photo would show it. */
function addPainter(page) {
  return page.addInitScript((paints) => {
    window.paintFace = (canvas, letters, { light = 1, turn = 0, side = 400, at = [320, 240] }) => {
      const [context, size] = [Object.assign(canvas, { width: 640, height: 480 }).getContext("2d"), Math.sqrt(letters.length)];
      const box = (colour, ...rect) => (Object.assign(context, { fillStyle: colour }), context.fillRect(...rect));
      box("#8a7660", 0, 0, 640, 480);
      context.translate(...at);
      context.rotate(turn);
      context.scale(side / size, side / size);
      context.translate(-size / 2, -size / 2);
      box("#111", 0, 0, size, size);
      [...letters].forEach((letter, place) => box(paints[letter], (place % size) + 0.07, Math.floor(place / size) + 0.07, 0.86, 0.86));
      box(`rgb(10 0 20 / ${1 - light})`, 0, 0, size, size);
    };
  }, PAINTS);
}

async function photo(page, name, letters, how) {
  const address = await page.evaluate(([letters, how]) => {
    const canvas = document.createElement("canvas");
    window.paintFace(canvas, letters, how);
    return canvas.toDataURL("image/jpeg", 0.7);
  }, [letters, how]);
  return { name, mimeType: "image/jpeg", buffer: Buffer.from(address.split(",")[1], "base64") };
}

test("six photos of a 4x4x4, one of them turned, lead to a solved cube", async ({ page, site }) => {
  const [facelets, files, requests] = [mixed(4), [], []];
  page.on("request", (request) => requests.push(request));
  await addPainter(page);
  await page.goto(`${site}#my-cube.4`);
  for (const [at, face] of [...ORDER].entries()) {
    const how = { light: 1 - at * 0.08, turn: face === "U" ? Math.PI / 2 : 0, side: 240, at: [200, 300] };
    files.push(await photo(page, `IMG_${at}.jpg`, faceOf(facelets, face), how));
  }
  await page.getByLabel("Choose photos").setInputFiles(files);
  await page.getByLabel("Top left corner").waitFor();
  const box = await page.locator(".viewfinder").boundingBox();
  for (const [corner, x, y] of [["Top left", 80, 180], ["Top right", 320, 180], ["Bottom left", 80, 420], ["Bottom right", 320, 420]]) {
    await drag(page, await middle(page.getByLabel(`${corner} corner`)), { x: box.x + (x * box.width) / 640, y: box.y + (y * box.width) / 640 });
  }
  for (const face of ["front", "right", "back", "left", "top", "bottom"]) await button(page, `Read the ${face} face`).click();
  await expect(page.getByText("turned to fit: the top.")).toBeVisible();

  await go(page, "Solve");
  await expect(heading(page)).toHaveText(/A solution in 4\d moves/, { timeout: 60_000 });
  await expect(cube(page)).toHaveAttribute("data-facelets", facelets);
  for (let left = Number(await page.getByRole("slider").getAttribute("max")); left > 0; left--) await page.keyboard.press("Space");
  await expect(cube(page)).toHaveAccessibleName(/solved/);
  expect(requests.filter((request) => request.method() !== "GET" || !request.url().startsWith(site))).toEqual([]);
});

test("the camera reads six faces, each once in spite of a double tap, and is then turned off", async ({ page, site }) => {
  const facelets = mixed(3);
  await addPainter(page);
  await page.addInitScript(() => {
    window.scene = document.createElement("canvas");
    navigator.mediaDevices.getUserMedia = async () => (window.stream = window.scene.captureStream());
    setInterval(() => window.paintFace(window.scene, window.letters ?? "U", {}), 40);
  });
  await page.goto(`${site}#my-cube`);
  await button(page, "Use the camera").click();
  for (const face of ORDER) {
    await page.locator("video").evaluate(async (video, letters) => {
      window.letters = letters;
      for (let frame = 0; frame < 4; frame++) await new Promise((done) => video.requestVideoFrameCallback(done));
    }, faceOf(facelets, face));
    await page.getByRole("button", { name: /^Read the/ }).click({ clickCount: face === "R" ? 2 : 1 });
  }
  await go(page, "Play with it");
  await expect(cube(page)).toHaveAttribute("data-facelets", facelets);
  expect(await page.evaluate(() => window.stream.active)).toBe(false);
});

test("photos in another order are sorted, and Undo brings one back", async ({ page, site }) => {
  const [facelets, files] = [mixed(3), []];
  await addPainter(page);
  await page.goto(`${site}#my-cube`);
  for (const face of "URFDLB") files.push(await photo(page, `IMG_${files.length}.jpg`, faceOf(facelets, face), {}));
  await page.getByLabel("Choose photos").setInputFiles(files);
  for (const name of ["Read the front face", "Read the right face", "Undo", "Read the right face", "Read the back face", "Read the left face", "Read the top face", "Read the bottom face"]) {
    await button(page, name).click();
  }
  await expect(page.getByText("have been sorted")).toBeVisible();
  await go(page, "Play with it");
  await expect(cube(page)).toHaveAttribute("data-facelets", facelets);
});

test("six grey photos are refused", async ({ page, site }) => {
  await page.goto(`${site}#my-cube`);
  const buffer = Buffer.from(await page.evaluate(() => {
    const context = document.createElement("canvas").getContext("2d");
    Object.assign(context, { fillStyle: "#888" }).fillRect(0, 0, 300, 150);
    return context.canvas.toDataURL().split(",")[1];
  }), "base64");
  await page.getByLabel("Choose photos").setInputFiles([...ORDER].map((face) => ({ name: `cube-${face}.png`, mimeType: "image/png", buffer })));
  for (const face of ["front", "right", "back", "left", "top", "bottom"]) await button(page, `Read the ${face} face`).click();
  await expect(page.getByRole("alert")).toContainText("do not show six colours");
  await expect(page.getByRole("link", { name: "Solve", exact: true })).toHaveCount(0);
});

test("stickers that were worked out are confirmed before a solve", async ({ page, site }) => {
  const [facelets, solve] = ["FUBDFBLFRRRFBUDLUULDLRDB", page.getByRole("link", { name: "Solve", exact: true })];
  await page.goto(`${site}#my-cube.2`);
  const letters = [...ORDER].map((face) => faceOf(facelets, face)).join("");
  for (const [given, letter] of [...letters].entries()) {
    if ((await page.getByText("were worked out").count()) > 0) break;
    await expect(page.getByText(`${24 - given} stickers to go`)).toBeVisible();
    await button(page, NAMES[letter]).click();
  }
  await expect(solve).toHaveCount(0);
  while ((await solve.count()) === 0) await page.getByRole("button", { name: /^(They match|Check the)/ }).click();
  await go(page, "Play with it");
  await expect(cube(page)).toHaveAttribute("data-facelets", facelets);
});

test("a refused camera and a file that is no picture each say so", async ({ page, site }) => {
  await page.goto(`${site}#my-cube`);
  await button(page, "Use the camera").click();
  await expect(page.getByRole("alert")).toContainText("Choose photos of the faces instead");
  await page.getByLabel("Choose photos").setInputFiles({ name: "<b>.jpg", mimeType: "image/jpeg", buffer: Buffer.from("text") });
  await expect(page.getByRole("alert")).toContainText("“<b>.jpg” is not a picture");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 3x3x3 is painted, and taught move by move to the end", async ({ page, site }) => {
    const facelets = mixed(3, 11);
    await page.goto(`${site}#cube`);
    await go(page, "Solve mine");
    for (const letter of [...ORDER].map((face) => faceOf(facelets, face)).join("")) {
      if (await page.getByRole("link", { name: "Teach me" }).isVisible()) break;
      await expect(page.locator(".face")).toBeInViewport({ ratio: 1 });
      await button(page, NAMES[letter]).tap();
    }
    await go(page, "Teach me");
    await expect(heading(page)).toHaveText("The bottom cross");
    await expect(cube(page)).toHaveAttribute("data-facelets", facelets);

    const [made, sentences] = [[], new Set()];
    for (let move; (move = await page.locator(".next-move b").textContent()) !== "Solved"; ) {
      if (made.length === 40) await page.reload();
      await expect(page.locator(".step .next")).toHaveText(move === "Whole cube" ? "(turn the cube)" : move);
      await expect(page.locator(".step .sentence")).toBeInViewport();
      sentences.add((await page.locator(".step [role=status] p").allTextContents()).join(" "));
      made.push(move);
      await button(page, "Next").tap();
    }
    const steps = api.teach({ facelets }).stages.flatMap((stage) => stage.steps);
    const moves = steps.map((step) => step.moves).join(" ");
    expect(made).toEqual(moves.split(" ").map((move) => (move.includes("123") ? "Whole cube" : move)));
    expect(api.apply({ facelets, moves }).facelets).toMatch(/^(?:(.)\1{8}){6}$/);
    expect(sentences).toEqual(new Set(steps.map((step) => step.sentence)));
    await expect(page.locator(".recap")).toContainText("Twist");
  });
});

test("a lesson prints every step, and its link opens at the same move", async ({ page, site, browser }) => {
  const facelets = mixed(4);
  await page.goto(site + link.write({ puzzle: "cube", facelets, guide: "lesson" }));
  await button(page, "Step done").click();
  await button(page, "Standard").click();
  await expect(page).toHaveURL(/ostandard/);
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("heading", { name: /^Step 2 of/ })).toBeVisible();
  await other.emulateMedia({ media: "print" });
  const steps = api.teach({ facelets }).stages.flatMap((stage) => stage.steps);
  await expect(other.locator("figure:visible")).toHaveCount(steps.length);
  await other.close();
});

test("an impossible cube is refused in its own colours, with the stickers to look at", async ({ page, site }) => {
  const facelets = api.apply().facelets.replace("U", "D");
  await page.goto(site + link.write({ puzzle: "cube", facelets, colours: "yellow-top" }));
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("There are 10 white stickers and 8 yellow");
  await go(page, "Look at the stickers");
  await expect(page.getByRole("alert")).toContainText("There are 10 white stickers and 8 yellow");
  await expect(page.getByLabel("to be checked")).toHaveAccessibleName("Row 1, column 1: white, to be checked");
  await page.keyboard.press("y");
  await go(page, "Solve");
  await expect(page.getByText("This cube is solved already.")).toBeVisible();
});

for (const [size, limit] of [["2x2x2", 11], ["3x3x3", 21], ["5x5x5", 150], ["9x9x9", 900]]) {
  test(`a scrambled ${size} is solved after a double click, and the set-up is out of sight`, async ({ page, site }) => {
    await page.goto(`${site}#cube`);
    await page.getByLabel("Size").selectOption(size);
    await button(page, "Scramble").click();
    await expect(cube(page)).not.toHaveAccessibleName(/solved/);
    await button(page, "Solve").dblclick();
    await expect(heading(page)).toHaveText(/^A solution in/, { timeout: 60_000 });
    await expect(page.getByRole("textbox")).toHaveCount(0);
    expect(Number(await page.getByRole("slider").getAttribute("max"))).toBeLessThanOrEqual(limit);
    await page.getByRole("slider").press("End");
    await expect(cube(page)).toHaveAccessibleName(/solved/);
    await button(page, "Open in the editor").click();
    await expect(editor(page)).not.toHaveValue("");
  });
}

test("a lesson can be asked for twice, and outlasts a visit to the guide", async ({ page, site }) => {
  await page.goto(`${site}#my-cube.${mixed(3)}`);
  for (const detour of [() => {}, async () => (await tab(page, "Learn").click(), page.goBack())]) {
    await go(page, "Teach me");
    await detour();
    await expect(page.locator(".step .sentence")).toBeVisible();
    await page.goBack();
  }
  await page.goto(site + link.write({ puzzle: "cube", facelets: "?".repeat(24), guide: "solution" }));
  await expect(page.getByRole("alert")).toContainText("colours are unknown");
});

test("a scramble that comes late leaves what was typed meanwhile", async ({ page, site, context }) => {
  await context.route("**/solver_bg.wasm", () => {});
  await page.goto(`${site}#cube`);
  await button(page, "Scramble").click();
  await expect(page.getByText("Scrambling…")).toBeVisible();
  await editor(page).fill("R U");
  await expect(page.getByText("Scrambling…")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a solve can be cancelled", async ({ page, site, context }) => {
  await context.route("**/solver_bg.wasm", () => {});
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U");
  await button(page, "Solve").click();
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(editor(page)).toHaveValue("R U");
});

test("the API teaches with masks that draw, and reads colours", () => {
  for (const size of [2, 5]) {
    let [facelets, setup] = [mixed(size), ""];
    for (const { moves, mask, steps } of api.teach({ facelets }).stages) {
      const figure = { facelets, setup, moves, step: 0, camera: steps[0].camera };
      expect(api.svg({ ...figure, mask })).not.toBe(api.svg(figure));
      expect(steps.map((step) => step.moves).join(" ")).toBe(moves);
      setup += ` ${moves}`;
    }
    expect(api.apply({ facelets, setup }).facelets).toMatch(new RegExp(`^(?:(.)\\1{${size * size - 1}}){6}$`));
  }
  const samples = [...mixed(4)].map((letter) => [...Buffer.from(PAINTS[letter].slice(1), "hex")]);
  expect(api.readColours({ size: 4, samples })).toEqual({ facelets: mixed(4), doubtful: [], order: [0, 1, 2, 3, 4, 5], turned: [0, 0, 0, 0, 0, 0] });
  expect(() => api.readColours({ size: 3, samples })).toThrow("a 3x3x3 has 54 stickers, but there are 96 samples");
  expect(() => api.readColours({ size: 2, samples: [[1, 2]] })).toThrow("an array of [r, g, b]");
  expect(() => api.teach({ facelets: mixed(6) })).toThrow("lessons for sizes 2 to 5");
});

test("stickers that are typed are taken by their button, and a misfit among them is marked", async ({ page, site }) => {
  await page.goto(`${site}#my-cube`);
  await page.getByText("Type or paste the stickers").click();
  await page.getByLabel("Stickers", { exact: true }).fill("???? g??? gggg ???? ???? ????");
  await button(page, "Use these colours").click();
  await expect(page.getByRole("alert")).toContainText("it is among those marked “?”");
  // One corner has green twice.
  await expect(page.getByLabel(/to be checked/)).toHaveAccessibleName("Row 1, column 2: green, to be checked");
  await button(page, "Check the right face").click();
  await expect(page.getByLabel(/to be checked/)).toHaveAccessibleName("Row 1, column 1: green, to be checked");
});

test("a cube with a finished layer is offered the lesson first", async ({ page, site }) => {
  for (const [moves, first] of [["R U R' U R U2 R'", "Teach me"], ["R U F", "Solve"]]) {
    await page.goto(`${site}#my-cube.${api.apply({ notation: "standard", moves }).facelets}`);
    await expect(page.locator(".guides .primary")).toHaveText(first);
  }
});
