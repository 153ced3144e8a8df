import { readFile } from "node:fs/promises";
import { GOAL, PHONE, SOLUTION, START, atRest, board, button, expect, fold, handle, pressEdge } from "./fixtures.js";
import { state, test } from "./blog.js";

const MARKUP = `</title></text><img src=x onerror="throw 1"> ](x) & 'quotes'`;
const MAGIC = `<ringfold-magic folds="4,5 left under; 4 down under"></ringfold-magic>`;
const CUBE = `<ringfold-cube moves="R2- D R2 D* R2- D R2"></ringfold-cube>`;

test("fifty players start as they come near, share one download, and then sit idle", async ({ page, blog }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url().split("/").pop()));
  await blog(`${MAGIC}${CUBE}<ringfold-cube notation="mag" moves="R U'"></ringfold-cube>${MAGIC}${(MAGIC + CUBE).repeat(23)}`);
  await expect(page.getByRole("alert")).toContainText("Moves: “U'” is standard notation");
  expect(await page.locator(".player").count()).toBeLessThan(10);
  for (const element of await page.locator("ringfold-magic, ringfold-cube").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.locator(".player, .alert")).toBeVisible();
  }
  await expect(page.locator(".player")).toHaveCount(49);
  expect(fetched.sort()).toEqual(["cube-player_bg.wasm", "magic-player_bg.wasm"]);
  await button(page.locator("ringfold-magic").last(), "Play").click();
  await expect(board(page.locator("ringfold-magic").last())).toHaveAttribute("data-board", /^1 2\* 3 \/ 8 7\* 4/);
  await expect(board(page)).toHaveAttribute("data-board", START);
  await expect(page.locator("[data-moving]")).toHaveCount(0);
  const asked = await page.evaluate(async () => {
    const [wait, asked] = [setTimeout, []];
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) window[name] = () => asked.push(name);
    await new Promise((done) => wait(done, 1000));
    return asked;
  });
  expect(asked).toEqual([]);
});

test("hostile CSS does not reach inside", async ({ page, blog }) => {
  const look = async () => {
    await state(page.locator("ringfold-magic"));
    return page.locator("ringfold-magic").screenshot();
  };
  await blog(MAGIC);
  const plain = await look();
  await blog(`<style>* { color: red !important; font: italic 40px/3 serif !important; letter-spacing: 9px; text-transform: uppercase; fill: red; stroke: red; direction: rtl }
    svg, path, button, div, p { display: none !important }</style>${MAGIC}`);
  expect((await look()).equals(plain)).toBe(true);
});

test("a challenge can be won under the strict CSP", async ({ page, site, blog }) => {
  const { origin } = new URL(site);
  const headers = { "content-security-policy": `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}` };
  await blog(`<ringfold-magic goal></ringfold-magic>${CUBE}`, { headers });
  for (const name of SOLUTION) await fold(page, name);
  await expect(page.getByText("Solved! You got there in 10 folds.")).toBeVisible();
  expect(await state(page.locator("ringfold-magic"))).toMatchObject({ position: GOAL, solved: true });
  await expect(page.locator("svg[data-facelets]")).toBeVisible();
});

test("the frame works in a bare sandbox", async ({ page, site, blog }) => {
  await blog(`<iframe sandbox="allow-scripts" width="280" height="400" src="${site}frame.html"></iframe>`, { script: "" });
  await fold(page.frameLocator("iframe"), "4,5 left over");
  await expect(board(page.frameLocator("iframe"))).toHaveAttribute("data-board", /3c-4'/);
});

test("in a host's dialog, Escape closes a list of choices first, and then the dialog", async ({ page, blog }) => {
  await blog(`<dialog style="width: 500px"><ringfold-magic goal></ringfold-magic></dialog>`);
  await page.locator("dialog").evaluate((dialog) => dialog.showModal());
  await pressEdge(handle(page, "4,5 left over"), { button: "right" });
  await expect(page.locator(".choices")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".choices")).toHaveCount(0);
  await expect(board(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toBeHidden();
});

for (const [puzzle, picture] of [["magic", "svg[data-board]"], ["cube", "svg[data-facelets]"]]) {
  test(`Escape closes the ${puzzle}'s share dialog from inside its live preview`, async ({ page, site }) => {
    await page.goto(`${site}#${puzzle}`);
    if (puzzle === "cube") await page.getByLabel("Moves", { exact: true }).fill("R U");
    else await fold(page, "4,5 left over");
    for (const form of ["Element", "Frame", "Animation"]) {
      await button(page, "Share").click();
      await button(page, form).click();
      // A figure that is playing draws its picture anew for each frame.
      await page.frameLocator("iframe").locator(picture).waitFor();
      await page.frameLocator("iframe").locator("body").click({ position: { x: 20, y: 60 } });
      await expect(page.locator("iframe")).toBeFocused();
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
      await expect(button(page, "Share")).toBeFocused();
    }
  });
}

test("attributes are live, and an element can be moved and removed", async ({ page, blog }) => {
  await blog(`<ringfold-magic>fallback</ringfold-magic><aside></aside>`);
  const element = await page.locator("ringfold-magic").elementHandle();
  await state(element);
  await element.evaluate((own) => own.addEventListener("change", () => (window.changes = (window.changes ?? 0) + 1)));
  await element.evaluate((own) => own.setAttribute("position", "1 2* 3"));
  await expect(page.getByRole("alert")).toContainText("missing");
  await element.evaluate((own) => own.setAttribute("position", "goal"));
  await expect(board(page)).toHaveAttribute("data-position", GOAL);
  await page.locator(".handle").first().press("Enter");
  const { board: folded, link } = await state(element);
  expect(await page.evaluate(() => [window.changes, history.length, location.hash])).toEqual([3, 2, ""]);
  await element.evaluate((own) => document.querySelector("aside").append(own));
  await expect(board(page)).toHaveAttribute("data-board", folded);
  await element.evaluate((own) => own.remove());
  expect(await element.evaluate((own) => [own.state, own.shadowRoot.innerHTML])).toEqual([null, "<slot></slot>"]);
  await element.evaluate((own) => document.body.append(own));
  await expect(board(page)).toHaveAttribute("data-position", GOAL);
  await page.goto(link);
  await expect(board(page)).toHaveAttribute("data-board", folded);
});

test("a removed element's player is used again, and remembers nothing", async ({ page, blog }) => {
  await blog(MAGIC);
  await button(page, "Play").click();
  const reused = await page.locator("ringfold-magic").evaluate(async (first) => {
    const root = first.shadowRoot.firstChild;
    first.remove();
    await null;
    const second = document.body.appendChild(document.createElement("ringfold-magic"));
    await second.ready;
    return [second.shadowRoot.firstChild === root, second.state.board, second.state.steps];
  });
  expect(reused).toEqual([true, START, 0]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const tag of ["ringfold-magic", "ringfold-cube"]) {
    test(`a finger scrolls past ${tag}`, async ({ page, blog }) => {
      await blog(`<${tag}></${tag}><div style="height: 3000px"></div>`);
      await state(page.locator(tag));
      const session = await page.context().newCDPSession(page);
      for (const [at, y] of [200, 180, 150, 110, 60, 20].entries()) {
        await session.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints: [{ x: 170, y }] });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(80);
      expect((await state(page.locator(tag))).steps).toBe(0);
    });
  }
});

for (const [puzzle, link, attribute] of [
  ["Magic", "m1.p6e626e62.f36g34j23g36i55h25i45n34l44m45l-g.zi2rv", "data-board"],
  ["cube", "cube", "data-facelets"],
]) {
  test(`each snippet for the ${puzzle} shows the same position, and its title stays text`, async ({ page, site, blog }) => {
    await page.goto(`${site}#${link}`);
    if (puzzle === "cube") await page.getByLabel("Moves", { exact: true }).fill("R U F*");
    for (const key of ["ArrowLeft", "ArrowLeft"]) await page.getByRole("slider").press(key);
    const shown = (scope) => scope.locator(`svg[${attribute}]`);
    const position = await shown(page).getAttribute(attribute);
    await button(page, "Share").click();
    await page.getByLabel("Title").fill(MARKUP);
    const snippets = {};
    for (const form of ["Link", "Element", "Frame", "Picture"]) {
      await button(page, form).click();
      if (form === "Element") await expect(shown(page.frameLocator("iframe"))).toHaveAttribute(attribute, position);
      snippets[form] = await page.getByLabel("Text to paste").inputValue();
    }
    await page.getByLabel("Write the text in").selectOption("Markdown");
    snippets.Markdown = await page.getByLabel("Text to paste").inputValue();
    await page.getByLabel("Write the text in").selectOption("HTML");
    const files = {};
    for (const name of ["PNG", "SVG", "Steps, PNG", "Steps, SVG"]) {
      await button(page, name.startsWith("Steps") ? "Every step" : "As on the board").click();
      await page.getByRole("combobox", { name: "File" }).selectOption(name.slice(-3));
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, name.slice(-3)).click()]);
      files[name] = await readFile(await download.path());
      expect(await page.getByLabel("Text to paste").inputValue()).toContain(`src="${download.suggestedFilename()}"`);
    }
    expect(await page.locator(".preview img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await button(page, "Element").click();
    await expect(page.frameLocator("iframe").locator(".count")).toHaveText(/^0\//);
    for (const name of ["PNG", "Steps, PNG"]) expect(files[name].subarray(1, 4).toString()).toBe("PNG");
    for (const name of ["SVG", "Steps, SVG"]) {
      const parsed = await page.evaluate((svg) => {
        const file = new DOMParser().parseFromString(svg, "image/svg+xml");
        return [file.querySelector("title").textContent, file.querySelectorAll("img, parsererror").length];
      }, files[name].toString());
      expect(parsed).toEqual([expect.stringContaining(MARKUP), 0]);
    }

    await page.goto("about:blank");
    await page.goto(snippets.Link);
    await expect(shown(page)).toHaveAttribute(attribute, position);
    await page.goto("about:blank");
    await blog(`${snippets.Element.replace(/<script.*script>/, "")}<hr>`, { script: "" });
    const place = await page.locator("hr").boundingBox();
    await blog(`${snippets.Element}<hr>`, { script: "" });
    await expect(shown(page)).toHaveAttribute(attribute, position);
    await expect(page.locator(".masthead p")).toHaveText(MARKUP);
    expect(await page.locator("hr").boundingBox()).toEqual(place);
    await blog(snippets.Frame, { script: "" });
    await expect(shown(page.frameLocator("iframe"))).toHaveAttribute(attribute, position);
    await expect(page.locator("figcaption")).toHaveText(MARKUP);
    await blog(snippets.Picture, { script: "" });
    expect(await page.locator("a > img").getAttribute("alt")).toContain(MARKUP);
    await expect(page.locator("a")).toHaveAttribute("href", snippets.Link);
    expect(snippets.Markdown.replaceAll(/\\./g, "")).toMatch(/^\[!\[[^[\]<>]*\]\(ringfold-[\w-]+\.png\)\]\([^()]*\)$/);
    expect(snippets.Markdown).toContain(`(${snippets.Link})`);
  });
}

for (const [puzzle, moves] of [["cube", 'moves="R'], ["magic", 'folds="4,5 left over']]) {
  test(`a narrow ${puzzle} shows a long caption whole`, async ({ page, blog }) => {
    const caption = "Take it out and park it at the back left, and look at it from every side, but whatever you do, do not turn the whole of it";
    await blog(`<ringfold-${puzzle} style="width: 340px" step="${puzzle === "cube" ? 1 : 0}" ${moves} // ${caption}"></ringfold-${puzzle}>`);
    await expect(page.locator(".caption")).toContainText(caption);
    expect(await page.locator(".caption").evaluate((own) => own.scrollHeight - own.clientHeight)).toBe(0);
  });
}

test("the narrowest player shows every instruction of the solution whole", async ({ page, blog }) => {
  await blog(`<ringfold-magic style="width: 280px" folds="${SOLUTION.join("; ")}"></ringfold-magic>`);
  const height = () => page.locator(".caption").evaluate((own) => own.clientHeight);
  const room = await height();
  for (let steps = 0; steps < SOLUTION.length; steps++) {
    await expect(page.locator(".caption")).toContainText("passing");
    expect(await height(), "a caption that grew would move the board").toBe(room);
    expect(await page.locator(".caption").evaluate((own) => own.scrollHeight - own.clientHeight)).toBe(0);
    await button(page, "Step forward").click();
    await atRest(page);
  }
});

test("the example post shows every form", async ({ page, site }) => {
  await page.goto(`${site}post/`);
  for (const element of await page.locator("ringfold-magic, ringfold-cube").all()) expect((await state(element)).error).toBeNull();
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(board(page.frameLocator("iframe"))).toHaveAttribute("data-board", START);
  expect(await page.locator("img").evaluateAll((images) => images.map((image) => image.naturalWidth > 0))).toEqual([true, true]);
});
