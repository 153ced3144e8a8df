// Runs the solvers. src/worker/messages.rs defines the messages.

import { loadBundle } from "../fetching.js";

const loading = loadBundle("solver", new URL("..", import.meta.url));

addEventListener("message", ({ data }) => {
  const answering = loading.then(
    (solver) => solver.answer(data),
    (error) => postMessage({ Done: { Err: { NotLoaded: error.message } } }),
  );
  // The page hears of an error only if it is reported, not if a promise is rejected.
  answering.catch(reportError);
});
