// One element that fills a frame: frame.html?controls=player&theme=dark&lang=de#<link>.
//
// It is a classic script, which needs no CORS header, so that it can tell of one that is missing.

{
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));

  const show = () => {
    const element = document.createElement(/^#c/.test(location.hash) ? "ringfold-cube" : "ringfold-magic");
    const options = new URLSearchParams(location.search);
    for (const name of ["controls", "theme"]) element.setAttribute(name, options.get(name) ?? "");
    document.documentElement.lang = options.get("lang") || "en";
    if (location.hash) element.setAttribute("link", location.hash);
    Object.assign(element.style, { position: "fixed", inset: "0", width: "auto", height: "auto", aspectRatio: "auto" });
    main.replaceChildren(element);
  };

  const showFailure = () => {
    const link = Object.assign(document.createElement("a"), { href: `index.html${location.hash}`, target: "_blank", textContent: "Open it in Ringfold" });
    main.replaceChildren("This puzzle could not be loaded. In a sandboxed frame, its site must send the header Access-Control-Allow-Origin: *. ", link);
    main.role = "alert";
  };

  import(new URL("ringfold.js", location.href).href).then(() => (show(), addEventListener("hashchange", show)), showFailure);
}
