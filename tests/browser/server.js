// Serves the built site from a sub-path, as a static host would.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm", ".json": "application/json", ".png": "image/png" };

/**
 * Listens on a free loopback port. `routes` maps a path that ends in "/" to a folder, and any other
 * path to `{ body, headers }`. `sent` holds the gzipped size of each path that was fetched.
 */
export async function serve(routes, { compress = false, cors = true } = {}) {
  const sent = new Map();
  const find = async (path) => {
    if (routes[path]?.body) return routes[path];
    const prefix = Object.keys(routes).find((route) => typeof routes[route] === "string" && path.startsWith(route));
    return { body: await readFile(join(routes[prefix], path.slice(prefix.length), path.endsWith("/") ? "index.html" : "")) };
  };
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(`http://localhost${request.url}`).pathname);
    try {
      const { body, headers } = await find(path);
      const type = TYPES[extname(path) || ".html"] ?? "application/octet-stream";
      const zipped = compress && gzipSync(body, { level: 9 });
      if (zipped) sent.set(path, (sent.get(path) ?? 0) + zipped.length);
      response.writeHead(200, { "content-type": type, ...(cors && { "access-control-allow-origin": "*" }), ...(zipped && { "content-encoding": "gzip" }), ...headers });
      response.end(zipped || body);
    } catch {
      response.writeHead(404, { "access-control-allow-origin": "*" }).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, routes, sent, close };
}
