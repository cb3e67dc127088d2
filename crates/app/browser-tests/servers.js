// The two ways to serve the app. `cargo xtask test` sets QUADRAT to the command and SITE to the site's folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/some/folder/";
/** As on a plain file server, WebAssembly has no type of its own. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function startServe() {
  const server = spawn(process.env.QUADRAT, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const address = String((await once(server.stdout, "data"))[0]).trim();
  return { address, stop: () => server.kill() };
}

/** `sent` gets each file that is sent, and `rewrite` may change it first. */
export async function startSite() {
  const site = { sent: [], rewrite: (_name, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const name = request.url.slice(FOLDER.length) || "index.html";
    const bytes = request.url.startsWith(FOLDER) && (await readFile(join(process.env.SITE, name)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    site.sent.push({ name, bytes });
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(site.rewrite(name, bytes));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}
