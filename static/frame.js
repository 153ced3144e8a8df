// One element that fills a frame: frame.html?controls=player&theme=dark#<link>.

import "./ringfold.js";

/** @returns {void} */
function show() {
  const element = document.createElement(/^#c/.test(location.hash) ? "ringfold-cube" : "ringfold-magic");
  const options = new URLSearchParams(location.search);
  for (const name of ["controls", "theme"]) element.setAttribute(name, options.get(name) ?? "");
  if (location.hash) element.setAttribute("link", location.hash);
  Object.assign(element.style, { position: "fixed", inset: "0", height: "auto" });
  document.querySelector("main")?.replaceChildren(element);
}

show();
addEventListener("hashchange", show);
