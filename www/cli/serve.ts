import { readdirSync, readFileSync } from "node:fs";
import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { cli } from "../locales/en/cli.js";

const DEFAULT_PORT = 4775;
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** Only names that the folder lists are served, so no address reaches outside it. */
const respond: RequestListener = (request, response) => {
  const name = request.url?.split("?")[0]?.slice(1) || "index.html";
  const type = TYPES[extname(name)];
  try {
    if (!type || !readdirSync(__dirname).includes(name)) throw new Error(name);
    const body = readFileSync(join(__dirname, name));
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
};

function listen(server: Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve((server.address() as AddressInfo).port));
  });
}

export async function serve(port: number | undefined, words: typeof cli): Promise<number> {
  // Loaded here, so that `solve` does not wait for it.
  const server = (await import("node:http")).createServer(respond);
  try {
    const taken = await listen(server, port ?? DEFAULT_PORT).catch((error) =>
      port === undefined ? listen(server, 0) : Promise.reject(error),
    );
    console.log(words.serving(`http://127.0.0.1:${taken}/`));
    return 0;
  } catch (error) {
    console.error(`rootward: ${words.cannotServe(port ?? 0, (error as NodeJS.ErrnoException).code ?? "")}`);
    return 1;
  }
}
