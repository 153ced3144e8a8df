// Designing figures on the page, the files that it makes, and the posts.

import { readFile } from "node:fs/promises";
import init, { cube as api, link } from "../../dist/core.js";
import { generated } from "../../scripts/posts/files.mjs";
import { CASES } from "../../scripts/posts/pll.mjs";
import { state, test } from "./blog.js";
import { PHONE, SOLUTION, board, button, copied, cube, editor, expect, middle, openDrawer, tab } from "./fixtures.js";

await init();

const snippet = (page) => page.getByLabel("Text to paste").inputValue();
const field = (page, label) => page.getByRole("dialog").getByLabel(label, { exact: true });
const choose = (page, label, option) => page.getByRole("dialog").locator("label", { hasText: new RegExp(`^${label}`) }).locator("select").selectOption({ label: option });

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 90_000 }), button(page, label).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** The colours of a picture file at some shares of its width and height. */
function coloursOf(page, bytes, points) {
  return page.evaluate(async ([base64, points]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const bits = (x, y) => [...context.getImageData(x * image.width, y * image.height, 1, 1).data].slice(0, 3).map((channel) => +(channel > 128)).join("");
    return points.map(([x, y]) => bits(x, y));
  }, [bytes.toString("base64"), points]);
}

test("a design is previewed, written as attributes, kept in its own link, and survives a reload", async ({ page, site, blog }) => {
  await page.goto(`${site}#cube`);
  await button(page, "Standard").click();
  await editor(page).fill("R U R' // it's <b>\nU'");
  await button(page, "Share").click();
  await button(page, "Element").click();
  await field(page, "Mask").fill("f3l");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“f3l” is not part of a mask");
  for (const [label, text] of [["Mask", "f2l"], ["Colours", "yellow-top"], ["Camera", "-30 30"], ["Speed", "0.5"]]) await field(page, label).fill(text);
  await choose(page, "View", "Both");
  await choose(page, "Controls", "Picture only");
  await field(page, "Arrows").check();
  await choose(page, "Until it starts", "a picture");
  await expect(cube(page.frameLocator("iframe"))).toBeVisible();
  const code = await snippet(page);
  for (const part of [`moves="R U R' // it's &lt;b&gt;\nU'"`, 'mask="f2l"', 'colours="yellow-top"', 'camera="-30 30"', 'speed="0.5"', 'view="both"', 'controls="bare"', 'show="arrows"']) {
    expect(code).toContain(part);
  }
  await page.reload();
  expect(link.read(page.url()).mask).toBe("");
  await button(page, "Share").click();
  const design = { mask: "f2l", camera: "-30 30", speed: 0.5, view: "both", controls: "bare", show: ["arrows"] };
  expect(link.read(await snippet(page))).toMatchObject(design);
  await blog(code, { script: "" });
  // An element's link opens the full page, which has its own controls.
  expect({ ...link.read((await state(page.locator("ringfold-cube"))).link), controls: "bare" }).toMatchObject(design);
  await blog(code.replace(/<script.*script>/, ""), { script: "" });
  expect(await page.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test("Copied goes when the snippet changes", async ({ page, site }) => {
  await page.goto(site);
  await button(page, "Share").click();
  await copied(page, "Copy");
  await button(page, "Frame").click();
  expect(await button(page, "Copied").count()).toBe(0);
});

test("a mask is made by clicking, in any view, and can be undone", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await page.getByText("View and mask").click();
  for (const name of ["Top", "Full"]) await button(page, name).click();
  const { height } = await cube(page).boundingBox();
  for (const down of [0, height / 4.3]) {
    const { x, y } = await middle(cube(page), 0, down);
    await page.mouse.click(x, y);
  }
  await expect.poll(() => link.read(page.url())).toMatchObject({ view: "top", mask: "U UF" });
  await button(page, "Undo").click();
  await expect.poll(() => link.read(page.url()).mask).toBe("U");
});

test("an uploaded picture lies on the tiles, is kept, goes into files and inserts, and stays out of links", async ({ page, site }) => {
  const quarters = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><path fill="red" d="M0 0h400v200H0z"/><path fill="lime" d="M200 0h200v100H200z"/><path fill="blue" d="M0 100h200v100H0z"/></svg>';
  const points = [[0.35, 0.35], [0.65, 0.35], [0.35, 0.65], [0.65, 0.65]];
  await page.goto(site);
  await page.getByText("Your own pictures").click();
  await page.getByLabel("Front picture").setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("words") });
  await expect(page.getByRole("alert")).toContainText("could not be read as a picture");
  await page.getByLabel("Front picture").setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(quarters) });
  await expect(board(page).locator("use")).toHaveCount(8);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".inserts figure").filter({ visible: true })).toHaveCount(8);
  expect((await page.locator(".inserts svg").first().boundingBox()).height).toBeCloseTo((50 * 96) / 25.4, 0);
  await page.emulateMedia({ media: "screen" });
  await tab(page, "Catalog").click();
  await page.reload();
  await tab(page, "Magic").click();
  await expect(board(page).locator("use").first()).toBeAttached();
  expect(page.url().length).toBeLessThan(site.length + 30);
  await button(page, "Share").click();
  await expect(page.getByText("A link leaves your own pictures out")).toBeVisible();
  await button(page, "Picture").click();
  expect(await coloursOf(page, (await saved(page, "PNG")).bytes, points)).toEqual(["100", "010", "001", "100"]);
});

test("the ten folds make a looping GIF of under 2 MB, after a first try is cancelled", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", folds: [...SOLUTION, "all left over"] }));
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await button(page, "Share").click();
  await button(page, "Animation").click();
  await button(page, "Video").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  const { name, bytes } = await saved(page, "GIF");
  expect([name, downloads.length, await snippet(page)]).toEqual([expect.stringMatching(/^ringfold-magic-\w+\.gif$/), 1, expect.stringContaining(`src="${name}"`)]);
  expect(bytes.length).toBeLessThan(2_000_000);
  const film = await page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    return { frameCount, repetitionCount, width: (await decoder.decode({ frameIndex: frameCount - 1 })).image.displayWidth };
  }, bytes.toString("base64"));
  expect(film).toEqual({ frameCount: 11 * 12 + 1, repetitionCount: Infinity, width: 480 });
});

test("a cube's moves make a video that plays", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "cube", moves: "R U" }));
  await button(page, "Share").click();
  await button(page, "Animation").click();
  const { name, bytes } = await saved(page, "Video");
  expect(name).toMatch(/^ringfold-cube-\w+\.(mp4|webm)$/);
  const width = await page.evaluate(async (base64) => {
    const src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
    const video = Object.assign(document.createElement("video"), { src, muted: true });
    await video.play();
    return video.videoWidth;
  }, bytes.toString("base64"));
  expect(width).toBe(960);
});

for (const post of ["first-cube", "ten-folds", "options"]) {
  test(`every figure of ${post} is drawn`, async ({ page, site }) => {
    await page.goto(`${site}post/${post}.html`);
    const errors = await page.locator("ringfold-magic, ringfold-cube").evaluateAll((all) => Promise.all(all.map((own) => own.ready.then(() => own.state.error))));
    expect(errors.length).toBeGreaterThan(5);
    expect(errors.filter(Boolean)).toEqual([]);
    expect(await page.locator("img").evaluateAll((images) => images.filter((image) => image.naturalWidth === 0))).toEqual([]);
  });
}

test("each sequence of the Magic post ends at the goal", async ({ page, site }) => {
  await page.goto(`${site}post/ten-folds.html`);
  const solved = await page.locator("ringfold-magic[folds]").evaluateAll((all) => Promise.all(all.map((own) => own.seek(99).then(() => own.state.solved))));
  expect(solved).toEqual([true, true, true, true]);
});

test("the generated post and pictures are up to date", async () => {
  for (const [path, text] of Object.entries(generated())) {
    expect((await readFile(new URL(`../../${path}`, import.meta.url), "utf8")) === text, `${path}: run node scripts/posts.mjs`).toBe(true);
  }
});

test("the PLL sheet's cases, with turns of the top, are all 288 states of the last layer", () => {
  const [turns, states] = [["", "U", "U2", "U'"], new Set()];
  for (const algorithm of ["", ...Object.values(CASES).flatMap(Object.values)]) {
    for (const moves of turns.flatMap((before) => turns.map((after) => `${before} ${algorithm} ${after}`))) {
      const { facelets } = api.apply({ notation: "standard", moves });
      expect(facelets).toMatch(/^U{9}...R{6}...F{6}D{9}...L{6}...B{6}$/);
      states.add(facelets);
    }
  }
  expect(states.size).toBe(288);
});

test("an element plays from its beginning unless another step is chosen, and can end solved", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U R- U-");
  for (const name of ["Share", "Element"]) await button(page, name).click();
  const [preview, solved] = [page.frameLocator("iframe"), api.apply({ moves: "" }).facelets];
  await expect(preview.locator(".count")).toHaveText("0/4");
  await expect(cube(preview)).toHaveAttribute("data-facelets", solved);
  await button(page, "As on the board").click();
  await expect(preview.locator(".count")).toHaveText("4/4");
  await field(page, "Ends solved").check();
  await expect(cube(preview)).toHaveAttribute("data-facelets", api.apply({ moves: "U R U- R-" }).facelets);
  expect(await snippet(page)).toContain("ends-solved");
});

for (const [puzzle, address] of [
  ["Magic", ""],
  ["cube", link.write({ puzzle: "cube", setup: "R U" })],
]) {
  test(`a ${puzzle} with no moves can have its solution animated, in a dialog that stays open`, async ({ page, site }) => {
    await page.goto(site + address);
    await page.context().route("**/worker.js*", (route) => route.abort(), { times: 1 });
    for (const name of ["Share", "Animation", "Animate its solution"]) await button(page, name).click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("could not be loaded");
    await button(page, "Animate its solution").click();
    await expect(button(page.getByRole("dialog"), "GIF")).toBeVisible();
    await page.getByLabel("Write the text in").selectOption("Markdown");
    expect(await snippet(page)).toMatch(/^\[!\[.* an animation of \d+ moves\.\]\(ringfold-[\w-]+\.gif\)\]/);
  });
}

test("a goal of the design is only in the forms that show its field", async ({ page, site }) => {
  await page.goto(site);
  for (const name of ["Scramble", "Share", "Element"]) await button(page, name).click();
  await page.getByRole("dialog").getByLabel("Goal", { exact: true }).fill("start");
  expect(await snippet(page)).toContain("goal=");
  await button(page, "Link").click();
  expect(link.read(await snippet(page)).goal).toBeNull();
  await expect(page.getByText("The goal that you typed is only in")).toBeVisible();
  await button(page, "Animation").click();
  await expect(button(page, "Animate its solution")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each form's Copy shows without scrolling", async ({ page, site }) => {
    await page.goto(site + link.write({ puzzle: "cube", moves: "R U" }));
    await button(page, "Share").click();
    for (const form of ["Link", "Element", "Frame", "Picture", "Animation"]) {
      await button(page, form).click();
      await expect(button(page, ["Picture", "Animation"].includes(form) ? "Copy the text" : "Copy")).toBeInViewport({ ratio: 1 });
    }
  });
});

test("two pictures of one cube are two files, and the preview says when it shows a caption's step", async ({ page, site }) => {
  await page.goto(`${site}#c1.n3.omag.mR,U.zaz0c`);
  for (const name of ["Share", "Picture"]) await button(page, name).click();
  const after = await saved(page, "PNG");
  await button(page, "The beginning").click();
  expect((await saved(page, "PNG")).name).not.toBe(after.name);
  await button(page, "Element").click();
  await openDrawer(page, "Write captions");
  await expect(page.getByText("While you write captions, the preview shows their step.")).toBeVisible();
});

test("Undo of a paste brings back the exercise that was designed, and one with nothing to solve is pointed out", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U F");
  for (const name of ["Share", "Element"]) await button(page, name).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Goal", { exact: true }).fill("solved");
  await button(dialog, "The beginning").click();
  await expect(dialog.getByText("nothing to solve")).toBeVisible();
  await dialog.getByLabel("Mask").fill("top");
  await expect(dialog.locator(".errors").getByRole("alert")).toHaveText([/not part of a mask/]);
  await expect(dialog.getByLabel("Mask")).toHaveAttribute("aria-invalid", "true");
  await dialog.getByLabel("Mask").fill("");
  await dialog.getByLabel("Ends solved").check();
  await expect(dialog.getByText("nothing to solve")).toHaveCount(0);
  const snippet = await dialog.getByLabel("Text to paste").inputValue();
  await page.keyboard.press("Escape");
  await editor(page).fill("L D B L");
  for (const name of ["Undo", "Share"]) await button(page, name).click();
  await expect(dialog.getByLabel("Text to paste")).toHaveValue(snippet);
  await page.keyboard.press("Escape");
  for (const name of ["Redo", "Share"]) await button(page, name).click();
  await expect(dialog.getByLabel("Text to paste")).toHaveValue(/L D B L/);
  await expect(dialog.getByLabel("Goal", { exact: true })).toHaveValue("");
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await editor(page).fill("One: L D B\nTwo: B D L");
  for (const name of ["Undo", "Share"]) await button(page, name).click();
  await expect(dialog.getByLabel("Text to paste")).toHaveValue(snippet);
});

test("a Magic's sheet of steps offers only the options that change it", async ({ page, site }) => {
  await page.goto(`${site}#m1.p6e626e62.f45g81h.zg52k`);
  for (const name of ["Share", "Picture"]) await button(page, name).click();
  await expect(page.getByLabel("Small numbers")).toBeVisible();
  await button(page, "Every step").click();
  await expect(page.getByLabel("Small numbers")).toHaveCount(0);
  const sheet = page.locator("dialog .preview img");
  const plain = await sheet.getAttribute("src");
  await page.getByLabel("Highlight").fill("3");
  await expect(sheet).not.toHaveAttribute("src", plain);
});

test("Teach me on an untouched cube offers to take the real one", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await button(page, "Teach me").click();
  await page.getByRole("link", { name: "Enter my real cube" }).click();
  await expect(page.getByRole("heading", { name: "Solve my cube" })).toBeVisible();
});

test("a Magic becomes an exercise in the dialog, for as long as its goal is filled in", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", position: "no. 66" }));
  await page.setViewportSize({ width: 760, height: 360 });
  for (const name of ["Share", "Element"]) await button(page, name).click();
  await expect(button(page, "Copy")).toBeInViewport({ ratio: 1 });
  const [goal, snippet] = [page.getByRole("dialog").getByLabel("Goal", { exact: true }), page.getByLabel("Text to paste")];
  await goal.fill("start");
  await expect(snippet).toHaveValue(/goal="/);
  await expect(page.frameLocator(".preview iframe").getByText("Fold it into the goal.")).toBeVisible();
  await goal.fill("");
  await expect(snippet).not.toHaveValue(/goal="/);
});

test("the buttons beside a caption leave the caret in it", async ({ page, site }) => {
  await page.goto(`${site}#m1.p6e626e62.f45g81h.zg52k`);
  await button(page, "Share").click();
  await openDrawer(page, "Write captions");
  await button(page, "The next caption").click();
  await page.keyboard.type("Two words");
  await expect(page.getByLabel("Caption for 1,8")).toHaveValue("Two words");
  await page.keyboard.insertText(" long".repeat(58));
  await expect(page.getByLabel("Caption for")).toHaveValue(/^.{299}$/);
  await page.keyboard.type("er");
  await expect(page.getByRole("alert")).toContainText("300 characters");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Caption for")).toHaveCount(0);
  await expect(page.getByText("Write captions", { exact: true })).toBeFocused();
});

test("the text to paste names the kind of picture that can be saved", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  for (const name of ["Share", "Picture"]) await button(page, name).click();
  for (const [kind, other] of [["SVG", "PNG"], ["PNG", "SVG"]]) {
    await page.getByRole("combobox", { name: "File" }).selectOption(kind);
    await expect(button(page, other)).toHaveCount(0);
    const text = await page.getByLabel("Text to paste").inputValue();
    expect(text).toContain(`src="${(await saved(page, kind)).name}"`);
  }
  await page.getByLabel("Title").fill("Another name");
  await expect(page.getByText("Download it again")).toBeVisible();
  await saved(page, "PNG");
  await expect(page.getByText("Download it again")).toBeHidden();
  for (const [name, label] of [["Write the text in", "Markdown"], ["Width", "120 pixels"], ["File", "SVG"]]) {
    await saved(page, "PNG");
    await expect(page.getByText("Download it again")).toBeHidden();
    await page.getByRole("combobox", { name }).selectOption({ label });
    await expect(page.getByText("Download it again")).toBeVisible();
  }
});

test("a link that was changed after it was copied is copied again as the dialog closes", async ({ page, site }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site}#magic`);
  await button(page, "Share").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  await page.getByRole("dialog").getByLabel("Title").fill("Late");
  await button(page.getByRole("dialog"), "Dismiss").click();
  await expect.poll(async () => link.read(await page.evaluate(() => navigator.clipboard.readText())).title).toBe("Late");
});

test("a walkthrough with a title outlasts an Undo that leaves it, and the move after that", async ({ page, site }) => {
  await page.goto(`${site}#magic`);
  await button(page, "Show the way").click();
  await expect(page.locator(".walkthrough")).toBeVisible();
  await button(page, "Share").click();
  await page.getByRole("dialog").getByLabel("Title").fill("My walk");
  await page.keyboard.press("Escape");
  for (const name of ["Undo", "Turn over"]) await button(page, name).click();
  await expect(page.locator(".earlier")).toContainText("My walk");
  await page.goBack();
  await expect(page.locator(".headline h1")).toHaveText("My walk");
});

test("a picture of a case is not said to be as on the board", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U R' U R U2 R'");
  for (const name of ["Share", "Picture", "As on the board"]) await button(page, name).click();
  await page.getByRole("dialog").getByLabel("Ends solved").check();
  await expect(button(page, "As on the board")).toHaveCount(0);
  await expect(button(page, "The beginning")).toHaveAttribute("aria-pressed", "true");
});

test("“Ends solved” says so when it would end a solve at its scramble", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "cube", setup: "R U", moves: "U- R-" }));
  await button(page, "Share").click();
  await page.getByRole("dialog").getByLabel("Ends solved").check();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("the moves end at the set-up, which is mixed");
});

test("Undo of a new game brings back the goal that was designed for the one before", async ({ page, site }) => {
  await page.goto(site);
  await button(page, "Show the way").click();
  await expect(page.locator(".walkthrough")).toBeVisible();
  for (const name of ["Share", "Element"]) await button(page, name).click();
  await page.getByRole("dialog").getByLabel("Goal", { exact: true }).fill("goal");
  await page.keyboard.press("Escape");
  for (const name of ["Reset", "Undo", "Share"]) await button(page, name).click();
  await expect(page.getByRole("dialog").getByLabel("Goal", { exact: true })).toHaveValue("goal");
});

test("a goal that is designed after Back is not replaced by the one before it", async ({ page, site }) => {
  const goal = page.getByRole("dialog").getByLabel("Goal", { exact: true });
  await page.goto(site);
  await button(page, "Show the way").click();
  await expect(page.locator(".walkthrough")).toBeVisible();
  for (const name of ["Share", "Element"]) await button(page, name).click();
  await goal.fill("goal");
  await page.keyboard.press("Escape");
  await button(page, "Reset").click();
  await page.goBack();
  await expect(page.locator(".walkthrough")).toBeVisible();
  for (const name of ["Share", "Element"]) await button(page, name).click();
  await goal.fill("no. 5");
  await page.keyboard.press("Escape");
  for (const key of ["End", "Home"]) await page.getByRole("slider").first().press(key);
  await button(page, "Share").click();
  await expect(goal).toHaveValue("no. 5");
});

test("a look at a sheet of steps leaves an exercise as it was", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "cube", moves: "R U" }));
  for (const name of ["Share", "Element"]) await button(page, name).click();
  await page.getByRole("dialog").getByLabel("Goal", { exact: true }).fill("solved");
  const exercise = await snippet(page);
  for (const name of ["Picture", "Every step", "Element"]) await button(page, name).click();
  expect(await snippet(page)).toBe(exercise);
});

test("“Ends solved” stays for a series of cases, but not for a solve", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U R' U R U2 R'");
  await button(page, "Share").click();
  const endsSolved = page.getByRole("dialog").getByLabel("Ends solved");
  await endsSolved.check();
  for (const [text, checked] of [["F L' B' L F' D", true], ["Scramble: R U F\nF' // first\nU' R' // rest", false]]) {
    await page.keyboard.press("Escape");
    await editor(page).fill(text);
    await button(page, "Share").click();
    await expect(endsSolved).toBeChecked({ checked });
    await expect(page.getByText("the case that the moves solve")).toHaveCount(checked ? 1 : 0);
  }
});

test("the link in an exercise's snippet begins after its scramble", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", folds: "4,5 left over; 1,8 right over" }));
  const scrambled = await page.locator("[data-board]").getAttribute("data-board");
  for (const name of ["Share", "Element"]) await button(page, name).click();
  await page.getByRole("dialog").getByLabel("Goal", { exact: true }).fill("start");
  for (const form of ["Element", "Frame"]) {
    await button(page, form).click();
    const reader = await page.context().newPage();
    await reader.goto((await snippet(page)).match(/<a href="([^"]+)"/)[1]);
    await expect(reader.locator("[data-board]")).toHaveAttribute("data-board", scrambled);
    await expect(reader.getByText("Par: 2 · Made: 0")).toBeVisible();
  }
});
