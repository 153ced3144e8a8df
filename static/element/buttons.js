// Moves in running text: <button data-ringfold="#id" data-steps="3-7"> plays those steps of that element.
// A link can do the same, and then wraps with its sentence.

/**
 * @param {MouseEvent} event
 * @returns {void}
 */
export function playFromText(event) {
  const button = event.composedPath().find((target) => target instanceof HTMLElement && "ringfold" in target.dataset);
  if (!(button instanceof HTMLElement)) return;
  const { ringfold = "", steps = "" } = button.dataset;
  const element = /** @type {Document} */ (button.getRootNode()).getElementById(ringfold.replace(/^#/, ""));
  const [, from, to] = /^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/.exec(steps) ?? [];
  if (!element || !("seek" in element)) return console.warn(`Ringfold: there is no puzzle ${ringfold}`);
  if (steps && !(Number(to ?? from) >= Number(from))) return console.warn(`Ringfold: data-steps must be like "3-7" or "3", not "${steps}"`);
  event.preventDefault();
  const player = /** @type {import("../elements.js").CubeElement} */ (element);
  // An answer may be hidden as a spoiler.
  for (let spoiler = player.closest("details"); spoiler; spoiler = spoiler.parentElement?.closest("details") ?? null) spoiler.open = true;
  player.scrollIntoView({ block: "nearest", behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth" });
  // The element itself tells of a failure.
  player.play(steps ? { from: Number(from), to: Number(to ?? from) } : { from: 0 }).catch(() => {});
}
