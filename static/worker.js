// Runs the searches that would freeze the page. src/ui/worker.rs is the other end.

const TIME_LIMIT = 60_000;

const loading = import(new URL("api.js", import.meta.url).href).then(async (bundle) => {
  await bundle.default();
  return bundle;
});

addEventListener("message", async (/** @type {MessageEvent<string[]>} */ { data: [puzzle, from, to, shears] }) => {
  const deadline = performance.now() + TIME_LIMIT;
  let isLate = false;
  const progress = (/** @type {number} */ states) => {
    postMessage(["progress", String(states)]);
    isLate = performance.now() > deadline;
    return !isLate;
  };
  try {
    const bundle = await loading;
    postMessage(["done", puzzle === "cube" ? bundle.call("cube.solve", { facelets: from }) : bundle.plan(from, to, Boolean(shears), progress)]);
  } catch (error) {
    const late = "the search gave up at its limit of one minute. A route may still exist";
    postMessage(["failed", isLate ? late : /** @type {Error} */ (error).message]);
  }
});
