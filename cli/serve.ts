import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { cli } from "./locales/en.js";

const DEFAULT_PORT = 4775;
/** The worker confines a program by itself. This is a second wall, which a plain static host does not have. */
const WORKER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

/** Only names that the folder lists are served, so no address reaches outside it. */
const respond: RequestListener = (request, response) => {
  const name = request.url?.split("?")[0]?.slice(1) || "index.html";
  const type = TYPES[extname(name)];
  try {
    const python = readdirSync(join(__dirname, "python")).map((file) => `python/${file}`);
    if (!type || ![...readdirSync(__dirname), ...python].includes(name)) throw new Error(name);
    const body = readFileSync(join(__dirname, name));
    const policy = python.includes(name) ? { "content-security-policy": WORKER_POLICY } : {};
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache", ...policy }).end(body);
  } catch {
    response.writeHead(404).end();
  }
};

export async function serve(port: number | undefined, words: typeof cli): Promise<number> {
  // Loaded here, so that `solve` does not wait for it.
  const server = (await import("node:http")).createServer(respond);
  const listen = (at: number): Promise<unknown> => once(server.listen(at, "127.0.0.1"), "listening");
  try {
    await listen(port ?? DEFAULT_PORT).catch((error) => (port === undefined ? listen(0) : Promise.reject(error)));
    console.log(words.serving(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`));
    return 0;
  } catch (error) {
    console.error(`rootward: ${words.cannotServe(port ?? 0, (error as NodeJS.ErrnoException).code ?? "")}`);
    return 1;
  }
}
