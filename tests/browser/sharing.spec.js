// Passing a position on: one press, the QR code, the plain pages, one file, captions and crops.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import init, { link, magic } from "../../dist/core.js";
import { state, test } from "./blog.js";
import { PHONE, START, board, button, copied, cube, drag, editor, expect, fold, middle, openDrawer, sharedLink } from "./fixtures.js";
import { DIST } from "./server.js";

await init();

const HOSTILE = '</title></script><img src=x onerror=alert(1)> "&amp;';
const pasted = (page) => page.getByLabel("Text to paste");
const saved = async (page, name) => (await Promise.all([page.waitForEvent("download"), button(page, name).click()]))[0];

test("one press copies the link, which leads through its plain page with the whole game", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(site);
  for (const name of ["4,5 left over", "4,5 right over"]) await fold(page, name);
  await button(page, "Share").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(address).toMatch(`${site}position/18/#m1.`);

  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("jsqr"), "utf8"));
  const scan = async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return window.jsQR(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height).data;
  };
  expect(await page.evaluate(scan, (await page.getByRole("img", { name: "QR code" }).screenshot()).toString("base64"))).toBe(address);

  const friend = await context.newPage();
  await friend.goto(address);
  await expect(friend.locator(".moves li")).toHaveCount(2);
  expect(link.read(address).folds).toHaveLength(2);
  await friend.goto(`${site}frame.html`);
  await friend.locator("ringfold-magic").evaluate((element, address) => (element.link = address), address);
  expect(await state(friend.locator("ringfold-magic"))).toMatchObject({ steps: 2 });
});

test("an exercise's praise counts the reader's moves, and not its scramble", async ({ page, blog }) => {
  await blog(`<ringfold-magic folds="4,5 left over" step="end" goal="start"></ringfold-magic><ringfold-cube moves="R*" goal="solved"></ringfold-cube>`);
  const [magic, cube] = [page.locator("ringfold-magic"), page.locator("ringfold-cube")];
  await state(magic);
  await fold(magic, "4,5 right over");
  await expect(magic.locator(".victory")).toHaveText("Solved! You got there in 1 fold.");
  await state(cube);
  for (const step of [2, 3]) {
    await button(cube, "R").click();
    await expect.poll(() => state(cube)).toMatchObject({ step });
  }
  // The buttons have no half turn, so its two presses are one move.
  await expect(cube.locator(".victory")).toContainText("in 1 move");
});

test("a title that is typed after the link was copied asks for a new copy", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(site);
  await button(page, "Share").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  await page.getByLabel("Title", { exact: true }).fill("Yours");
  await expect(page.getByText("You have changed the link.")).toBeVisible();
  await button(page, "Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(".tYours");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one press opens the share sheet, with the link and a picture", async ({ page, site }) => {
    await page.addInitScript(() => Object.assign(navigator, { canShare: () => true, share: async ({ url, files }) => (window.shared = [url, files[0].type]) }));
    await page.goto(`${site}#c1.n3.omag.mR,U.zaz0c`);
    await button(page, "Share").tap();
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual([`${site}#c1.n3.omag.mR,U.zaz0c`, "image/png"]);
    await expect(page.locator("dialog[open]")).toHaveCount(0);
  });

  test("an exercise hides its answer, shows it after a reader's own tries, and gives no praise for that", async ({ page, blog }) => {
    await blog(`<ringfold-cube id="task" moves="R U R'" ends-solved goal="solved"></ringfold-cube><button data-ringfold="#task" data-steps="0-3">Show me</button>`);
    await state(page.locator("#task"));
    await expect(page.locator(".written b")).toHaveCount(0);
    for (const face of ["F", "U"]) await button(page, face).tap();
    await button(page, "Show me").tap();
    await expect.poll(() => state(page.locator("#task"))).toMatchObject({ step: 3, solved: true, moves: "R U R'" });
    await expect(page.locator(".victory")).toHaveCount(0);
  });

  test("an exercise's full page has its answer without the reader's tries, and Undo stops at its scramble", async ({ page, blog }) => {
    await blog(`<ringfold-cube moves="R U R'" ends-solved goal="solved"></ringfold-cube><ringfold-magic folds="twist" step="end" goal="start"></ringfold-magic>`);
    const [cube, magic] = [page.locator("ringfold-cube"), page.locator("ringfold-magic")];
    await state(cube);
    const address = await cube.getByRole("link").getAttribute("href");
    await button(cube, "F").tap();
    await expect.poll(() => state(cube)).toMatchObject({ step: 1 });
    await expect(cube.getByRole("link")).toHaveAttribute("href", address);
    await state(magic);
    await expect(button(magic, "Undo")).toBeDisabled();
    const scrambled = link.read(await magic.getByRole("link").getAttribute("href"));
    expect([scrambled.position, scrambled.folds ?? []]).toEqual([(await state(magic)).board, []]);
    await button(magic, "Turn over").tap();
    await expect(button(magic, "Undo")).toBeEnabled();
  });

  test("a narrow exercise's buttons do not lie on its switch", async ({ page, blog }) => {
    for (const width of [200, 240, 280, 290, 300, 360]) {
      await blog(`<ringfold-magic goal="start" folds="4,5 left over" step="end" style="width:${width}px"></ringfold-magic>`);
      await state(page.locator("ringfold-magic"));
      const [away, undo] = await Promise.all(["Away", "Undo"].map((name) => button(page, name).boundingBox()));
      expect(undo.x >= away.x + away.width || undo.y >= away.y + away.height, `${width}`).toBe(true);
    }
  });

  test("a narrow exercise keeps room for its toy, on a low screen too", async ({ page, blog }) => {
    for (const [width, height] of [[176, 310], [176, 400], [200, 310], [240, 310], [290, 310], [300, 310], [360, 310]]) {
      for (const goal of ["start", "chair"]) {
        await blog(`<ringfold-magic caption="Undo the twist if you can" goal="${goal}" folds="twist" step="end" style="width:${width}px;height:${height}px"></ringfold-magic>`);
        await state(page.locator("ringfold-magic"));
        expect.soft((await page.locator("[data-board]").boundingBox()).height, `${width} by ${height}, ${goal}`).toBeGreaterThan(100);
      }
    }
  });

  test("a narrow cube exercise keeps its buttons", async ({ page, blog }) => {
    for (const size of ["width:176px", "width:240px", "height:308px"]) {
      await blog(`<ringfold-cube setup="R'" goal="solved" style="${size}"></ringfold-cube>`);
      await state(page.locator("ringfold-cube"));
      for (const name of ["U", "B", "Counterclockwise", "Reset"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      await button(page, "R").tap();
      await expect(page.locator(".victory")).toBeVisible();
    }
  });

  test("a reader who begins inside an exercise's scramble can undo, and gets no praise", async ({ page, blog }) => {
    await blog(`<ringfold-cube id="task" moves="R' U" goal="solved"></ringfold-cube><button data-ringfold="#task" data-steps="0">Before</button>`);
    const cube = page.locator("#task");
    await state(cube);
    await button(page, "Before").tap();
    await expect(page.locator(".masthead p")).toHaveText("This is the goal. Reset it to try.");
    for (let made = 1; made <= 4; made++) {
      await button(page, "L").tap();
      await expect.poll(() => state(cube)).toMatchObject({ step: made, solved: made === 4 });
      await expect(button(page, "Undo")).toBeEnabled();
    }
    await expect(page.locator(".masthead p")).toHaveText("This is the goal. Reset it to try.");
  });

  test("a reader who goes on from an answer that was played is not praised", async ({ page, blog }) => {
    await blog(`<ringfold-cube id="task" notation="standard" setup="R U" moves="U' R'" step="0" goal="solved" speed="4"></ringfold-cube><button data-ringfold="#task">Show me</button>`);
    const cube = page.locator("#task");
    await state(cube);
    await button(page, "Show me").tap();
    await expect(page.locator(".masthead p")).toHaveText("This is the goal. Reset it to try.");
    for (let made = 3; made <= 6; made++) {
      await button(page, "L").tap();
      await expect.poll(() => state(cube)).toMatchObject({ step: made, solved: made === 6 });
    }
    await expect(page.locator(".masthead p")).toHaveText("This is the goal. Reset it to try.");
  });

  test("a Magic's answer says whether it ends as its goal is pictured", async ({ page, blog }) => {
    for (const [folds, note] of [["twist", "This is the goal."], ["twist; all left over", "This is the goal, held another way."]]) {
      await blog(`<ringfold-magic id="task" folds="${folds}" goal="no. 10" speed="4"></ringfold-magic><button data-ringfold="#task">Show me</button>`);
      await state(page.locator("#task"));
      await button(page, "Show me").tap();
      await expect.poll(async () => { const { step, steps } = await state(page.locator("#task")); return step === steps; }).toBe(true);
      await expect(page.locator(".masthead p")).toContainText(note);
    }
  });

  test("an exercise's task shows under a long question, and a player that takes no moves sets none", async ({ page, blog }) => {
    const caption = "The top layer is one quarter turn away from home, and the rest is done. Which way does it go?";
    await blog(`<ringfold-cube id="free" setup="U'" goal="solved" caption="${caption}"></ringfold-cube><ringfold-cube id="shown" setup="U'" moves="U" goal="solved" controls="player"></ringfold-cube>`);
    const [free, shown] = [page.locator("#free"), page.locator("#shown")];
    await state(free);
    await expect(free.getByText("Solve the cube.")).toBeInViewport({ ratio: 1 });
    expect(await free.getByText(caption).evaluate((own) => own.scrollHeight - own.clientHeight)).toBeLessThan(2);
    await button(free, "U").tap();
    await expect(free.locator(".masthead p")).toHaveText(`${caption}You did it, in 1 move!`);
    await state(shown);
    await expect(shown.locator(".masthead p")).toHaveText("");
    await button(shown, "Play").tap();
    await expect(shown.locator(".masthead p")).toHaveText("This is the goal.");
  });

  test("a reader's try does not get the comment of an exercise's answer", async ({ page, blog }) => {
    await blog(`<ringfold-cube setup="U' R'" moves="R // lift it\nU // swing it" goal="solved"></ringfold-cube>`);
    await state(page.locator("ringfold-cube"));
    for (const [face, words] of [["L", /left face/i], ["B", /back face/i]]) {
      await button(page, face).tap();
      await expect(page.locator(".caption")).toContainText(words);
      await expect(page.locator(".caption")).not.toContainText("lift it");
    }
  });

  test("an exercise whose moves are its answer opens before them, and says what to do", async ({ page, blog }) => {
    await blog(`<ringfold-cube setup="R U" moves="U' R'" goal="solved"></ringfold-cube>`);
    expect(await state(page.locator("ringfold-cube"))).toMatchObject({ step: 0, solved: false });
    await expect(page.locator(".masthead p")).toHaveText("Solve the cube.");
  });

  test("an exercise is solved by its buttons, and the post still scrolls", async ({ page, blog }) => {
    await blog('<ringfold-cube notation="standard" setup="U R\'" goal="f2l"></ringfold-cube>');
    expect(await state(page.locator("ringfold-cube"))).toMatchObject({ solved: false });
    await button(page, "R").tap();
    await expect(page.locator(".victory")).toHaveText("You did it, in 1 move!");
    expect(await state(page.locator("ringfold-cube"))).toMatchObject({ solved: true });
    await expect(page.locator("svg[data-facelets]")).toHaveCSS("touch-action", /pan-y/);
  });
});

test("what was designed for one algorithm is not laid over the next that is pasted", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U R' U R U2 R'");
  await button(page, "Share").click();
  await page.getByRole("dialog").getByText("Ends solved").click();
  await page.keyboard.press("Escape");
  await editor(page).fill("Scramble: R U F'\nF // cross\nU' R' // PLL");
  const shared = link.read(await sharedLink(page));
  expect([shared.setup, Boolean(shared.endsSolved)]).toEqual(["R U F'", false]);
});

test("the tab's title names what is on show", async ({ page, site }) => {
  await page.goto(site);
  await expect(page).toHaveTitle(/^Position 18 of 96.* · Ringfold$/);
  await page.goto(`${site}#catalog`);
  await expect(page).toHaveTitle("The 96 planar positions · Ringfold");
  await page.goto(`${site}#m1.p6e626e62.f81h45g.s1.anumbers.w1.tMy,first,=3Cfold=3E.zgezq`);
  await expect(page).toHaveTitle("My first <fold> · Ringfold");
});

test("every plain page has its picture, its card, links that lead somewhere, and a true way", async () => {
  const [catalog, shapes] = [magic.catalog(), magic.shapes()];
  for (const [kind, count] of [["position", 96], ["shape", 265]]) {
    expect(readdirSync(`${DIST}/${kind}`)).toHaveLength(count + 1);
    for (let number = 1; number <= count; number++) {
      const folder = pathToFileURL(`${DIST}/${kind}/${number}/`);
      const html = readFileSync(new URL("index.html", folder), "utf8");
      expect(html).toMatch(new RegExp(`og:image" content="[^"]*${kind}/${number}/card.png`));
      expect(readFileSync(new URL("card.png", folder)).readUInt32BE(16)).toBe(800);
      for (const [, file] of html.matchAll(/src="(.*?)"/g)) readFileSync(new URL(file, folder));
      const folds = [...html.matchAll(/<li><code>(.*?)</g)].map(([, fold]) => fold);
      const shown = magic.play({ position: link.read(/href="..\/..\/(#m1.*?)"/.exec(html)[1]).position });
      if (kind === "position") {
        expect(shown.position).toBe(catalog[number - 1].position);
        expect(magic.play({ position: shown.position, folds }).position).toBe(magic.play({ position: "goal" }).position);
      } else {
        expect([shown.shape, shapes[number - 1].folds ? magic.play({ folds }).shape : number]).toEqual([number, number]);
      }
    }
  }
});

test("the catalog is browsed with no script", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site}position/`);
  await expect(page.locator(".gallery a")).toHaveCount(96);
  await page.getByRole("link", { name: "18, the start" }).click();
  await expect(page.locator(".folds li")).toHaveCount(10);
  await page.getByRole("link", { name: /twist/ }).first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Position \d+ of Rubik's Magic/);
  await page.close();
});

async function upload(page, label) {
  const halves = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><path d="M0 0h400v200H0" fill="#f00"/><path d="M0 200h400v200H0" fill="#00f"/></svg>';
  await openDrawer(page, "Your own pictures");
  await page.getByLabel(label).setInputFiles({ name: "halves.svg", mimeType: "image/svg+xml", buffer: Buffer.from(halves) });
  await expect(board(page).locator("image")).toHaveCount(1);
}

test("one file plays from disk, with one's own picture and words as text", async ({ page, browser, site }, info) => {
  await page.goto(site);
  await upload(page, "Front picture");
  await fold(page, "4,5 left under");
  await button(page, "Share").click();
  await button(page, "Element").click();
  await page.getByLabel("Title").fill(HOSTILE);
  await openDrawer(page, "Write captions");
  await page.getByLabel("Caption for").fill(HOSTILE);
  await (await saved(page, "One file")).saveAs(info.outputPath("puzzle.html"));

  const context = await browser.newContext({ offline: true });
  const reader = await context.newPage();
  await reader.goto(pathToFileURL(info.outputPath("puzzle.html")).href);
  await expect(board(reader)).toHaveAttribute("data-board", START);
  await expect(board(reader).locator("image")).toHaveAttribute("href", /^data:image\/jpeg/);
  await expect(reader).toHaveTitle(HOSTILE);
  await expect(reader.locator(".caption")).toContainText(HOSTILE);
  await expect(reader.locator("img")).toHaveCount(0);
  await button(reader, "Play").click();
  await expect(reader.locator(".count")).toHaveText("1/1");
  await context.close();
});

test("a picture is moved and cropped, and the words no longer speak of rings", async ({ page, site }) => {
  const colourAtBottom = () =>
    board(page).locator("image").evaluate(async (own) => {
      const canvas = new OffscreenCanvas(10, 10).getContext("2d");
      canvas.drawImage(await createImageBitmap(await (await fetch(own.getAttribute("href"))).blob()), 0, 0, 10, 10);
      return canvas.getImageData(5, 8, 1, 1).data[0] > 128 ? "red" : "blue";
    });
  await page.goto(site);
  await upload(page, "Front picture");
  expect(await colourAtBottom()).toBe("blue");
  const window = page.locator(".cropper .window");
  await window.scrollIntoViewIfNeeded();
  await drag(page, await middle(window, 0, -30), await middle(window, 0, 150));
  await expect.poll(colourAtBottom).toBe("red");
  await page.getByLabel("Down", { exact: true }).fill("1");
  await expect.poll(colourAtBottom).toBe("blue");

  await fold(page, "4,5 left under");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Link the rings");
  await page.getByLabel("Back picture").setInputFiles(`${DIST}/card.png`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Fold it into the goal");
});

test("a caption that is rubbed out and typed again is still that of its line", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U F // old\nD");
  await button(page, "Share").click();
  await button(page, "Element").click();
  await openDrawer(page, "Write captions");
  await page.getByLabel("Caption for").fill("");
  await page.getByLabel("Caption for").pressSequentially("new");
  await expect(pasted(page)).toHaveValue(/moves="R U F \/\/ new\nD"/);
});

test("captions are written step by step, and the preview shows them", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R [U, F] D");
  await button(page, "Share").click();
  await button(page, "Element").click();
  await openDrawer(page, "Write captions");
  await page.getByLabel("Caption for R").pressSequentially("Lift it up\n");
  await page.getByLabel("Caption for [U, F]").pressSequentially("R U");
  await expect(page.frameLocator(".preview iframe").locator(".caption")).toContainText("R U");
  await expect(pasted(page)).toHaveValue(/moves="R \/\/ Lift it up\n\[U, F\] \/\/ R U\nD"/);
  await button(page, "The caption before").click();
  await expect(page.getByLabel("Caption for R")).toHaveValue("Lift it up");
  await page.getByLabel("Caption for R").fill("");
  await expect(pasted(page)).toHaveValue(/moves="R\n\[U, F\] \/\/ R U\nD"/);
});

test("a Markdown picture has the width that is asked for, and bare snippets make a row", async ({ page, site, blog }) => {
  await page.goto(`${site}#c1.n3.omag.mR,U.zaz0c`);
  await button(page, "Share").click();
  await button(page, "Picture").click();
  await page.getByLabel("Write the text in").selectOption("Markdown");
  expect(readFileSync(await (await saved(page, "PNG")).path()).readUInt32BE(16)).toBe(320);
  await button(page, "Element").click();
  await page.getByLabel("Controls").selectOption({ index: 1 });
  const snippet = await copied(page, "Copy");
  await blog(`${snippet}\n\n${snippet}`, { script: "" });
  await expect(page.locator("svg[data-facelets]")).toHaveCount(2);
  const [one, other] = await page.locator("ringfold-cube").evaluateAll((all) => all.map((own) => own.getBoundingClientRect().top));
  expect(one).toBe(other);
});

for (const controls of ["player", "bare"]) {
  test(`with controls="${controls}", play takes steps, and settles when it stops`, async ({ page, blog }) => {
    await blog(`<ringfold-cube id="a" controls="${controls}" moves="R U F D L B" speed="6" loop></ringfold-cube><button data-ringfold="#a" data-steps="3">three</button>`);
    const element = page.locator("#a");
    const stepsOf = (steps) =>
      element.evaluate(async (own, steps) => {
        await own.ready;
        await own.play(steps);
        return own.state.step;
      }, steps);
    expect([await stepsOf({ from: 1, to: 4 }), await stepsOf({ to: 5 }), await stepsOf({ from: 4, to: 99 }), await stepsOf({ from: 2, to: 2 })]).toEqual([4, 5, 6, 2]);
    await expect(stepsOf({ from: 3, to: 1 })).rejects.toThrow("in order");
    expect(await element.evaluate((own) => Promise.all([own.play({ from: 0, to: 6 }), own.seek(1)]).then(() => own.state.step))).toBe(1);
    await button(page, "three").click();
    await expect.poll(() => state(element)).toMatchObject({ step: 3 });
  });
}

test("a player shows its set-up and its counts, and a bare shape can be spun", async ({ page, blog }) => {
  await blog(`<ringfold-cube notation="standard" setup="F R" moves="M2 U x" text="setup counts"></ringfold-cube>
    <ringfold-magic controls="bare" position="chair" style="width:200px"></ringfold-magic>`);
  await expect(page.locator(".set-up")).toHaveText("Set-up: F R");
  await expect(page.locator(".written")).toHaveText("3 HTM, 5 QTM, 2 STM, 3 ETM");
  const drawn = () => page.locator("ringfold-magic .figure").innerHTML();
  const before = await drawn();
  await drag(page, await middle(page.locator("ringfold-magic")), await middle(page.locator("ringfold-magic"), 60));
  const dragged = await drawn();
  await page.keyboard.press("ArrowUp");
  expect(new Set([before, dragged, await drawn()]).size).toBe(3);
});

test("the Embed page copies its examples, with this site's address", async ({ page, site }) => {
  await page.goto(`${site}post/options.html`);
  expect(await copied(page, "Copy")).toBe(`<script type="module" src="${site}ringfold.js"></script>`);
  await button(page, "R U R'").click();
  await expect(page.locator("#sune .count")).toHaveText("3/7");
  await page.goto(`${site}post/options.html#cube-view`);
  await expect(page.locator("#cube-view svg[data-facelets]").first()).toBeVisible();
});

test("a button opens the spoiler that hides its puzzle", async ({ page, blog }) => {
  await blog(`<details><summary>Answer</summary><ringfold-cube id="a" moves="R U"></ringfold-cube></details><button data-ringfold="#a">Show me</button>`);
  await button(page, "Show me").click();
  await expect(cube(page)).toBeVisible();
});

test("on a phone a changed link is told of beside its title, and Undo does nothing behind the dialog", async ({ page, site }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U F");
  await button(page, "Share").click();
  await expect(page.getByText("The link is copied")).toBeVisible();
  await page.getByLabel("Title").fill("Mine");
  await expect(page.getByText("You have changed the link.")).toBeInViewport({ ratio: 1 });
  await button(page, "Copy the new one").press("Control+z");
  await button(page, "Copy the new one").click();
  await expect(page.getByText("You have changed the link.")).toBeHidden();
  expect(link.read(await page.evaluate(() => navigator.clipboard.readText()))).toMatchObject({ title: "Mine", moves: "R U F" });
  await page.getByLabel("Title").fill("Yours");
  await expect(page.getByText("You have changed the link.")).toBeVisible();
  await button(page, "Copy").click();
  await expect(page.getByText("You have changed the link.")).toBeHidden();
  await expect(button(page, "Copied")).toBeVisible();
});
