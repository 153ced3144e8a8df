// Runs the searches that would freeze the page. src/ui/worker.rs is the other end.

const loading = import(new URL("api.js", import.meta.url).href).then(async (bundle) => {
  await bundle.default();
  return bundle;
});

addEventListener("message", async (/** @type {MessageEvent<string[]>} */ { data: [, facelets] }) => {
  try {
    postMessage(["done", (await loading).call("cube.solve", { facelets })]);
  } catch (error) {
    postMessage(["failed", /** @type {Error} */ (error).message]);
  }
});
