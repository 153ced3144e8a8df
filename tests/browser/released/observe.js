// How a release is watched, both to record it and to compare a later one with the record.

/** Stands for the site's own address in recorded markup. */
export const SITE = "https://example.org/ringfold/";

export function answer(api, name, input) {
  const [group, member] = name.split(".");
  try {
    const result = api[group][member](input);
    // Any other markup may change.
    return { result: /svg|sheet/.test(member) ? /^<svg xmlns=.*<\/svg>$/.test(result) : result };
  } catch (error) {
    return { error: { isError: error instanceof Error, start: error.start, end: error.end } };
  }
}

/** What an element or a frame's element shows, by its documented members and its buttons. */
export async function shown(scope) {
  const element = scope.locator("ringfold-magic, ringfold-cube");
  const { error, link, ...state } = await element.evaluate(async (own) => (await own.ready, own.state));
  if (error) return { failed: true };
  const has = async (name) => (await element.getByRole("button", { name, exact: true }).count()) > 0;
  return { ...state, link: new URL(link).hash, plays: await has("Play"), isFree: await has("Undo") };
}

/** Puts `markup` in a page of `host`, and returns the part of the page that holds its element. */
export async function embed(page, host, site, markup) {
  const script = markup.includes("<script") ? "" : `<script type="module" src="${SITE}ringfold.js"></script>`;
  host.routes["/"] = { body: `<!doctype html><meta charset="utf-8">${script}${markup}`.replaceAll(SITE, site) };
  await page.goto(host.origin);
  return markup.includes("<iframe") ? page.frameLocator("iframe") : page;
}

/** All that the browser holds for a page: both storages, and its entry in the history. */
export function whatIsStored(page) {
  return page.evaluate(() => ({ local: { ...localStorage }, session: { ...sessionStorage }, state: history.state, address: location.hash }));
}

/** Opens the site as a reload would, in a browser that holds `stored`. */
export async function openStored(page, site, stored) {
  await page.goto(`${site}frame.html`);
  await page.evaluate(({ local, session, state, address }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    history.replaceState(state, "", `index.html${address ?? ""}`);
  }, stored);
  await page.reload();
}
