// Serves files from memory on 127.0.0.1. It never touches the disk, so it can give out nothing else.
import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";

export const USUAL_PORT = 8420;
const PORTS_TO_TRY = 20;

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * @param {Map<string, string | Uint8Array>} files by path, without a leading slash
 * @param {number} port if it is taken, the next ones are tried, and then any
 */
export async function serve(files, port) {
  const server = createServer((request, response) => {
    const name = String(request.url).replace(/^\/|\?.*$/gs, "") || "index.html";
    const file = files.get(name);
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { allow: "GET, HEAD" }).end();
    } else if (file === undefined) {
      response.writeHead(404, { "content-type": "text/plain" }).end("There is no such page.\n");
    } else {
      const type = TYPES[extname(name)] ?? "application/octet-stream";
      response
        .writeHead(200, {
          "content-type": type,
          "cache-control": "no-cache",
          "x-content-type-options": "nosniff",
        })
        .end(file);
    }
  });

  for (let next = port; !server.listening; next++) {
    const anyPort = next >= port + PORTS_TO_TRY || next > 65535;
    try {
      await once(server.listen(anyPort ? 0 : next, "127.0.0.1"), "listening");
    } catch (error) {
      if (anyPort || /** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE")
        throw error;
    }
  }
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    address: `http://${bound.address}:${bound.port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
