import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, posix } from "node:path";
import { promisify } from "node:util";
import { COMPILER_FOLDER, MANIFEST } from "../tracers/cpp/page/manifest.js";
import type { cli } from "./locales/en.js";

const DEFAULT_PORT = 4775;
/** The worker confines a program by itself. This is a second wall, which a plain static host does not have. */
const WORKER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const FOLDERS = [".", "python", "cpp", COMPILER_FOLDER];
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".bin": "application/octet-stream",
  ".zip": "application/zip",
};

let packing: Promise<unknown> | undefined;

/** The package leaves the compiler out. It is made from the user's own `@yowasp/clang`, when the page first asks. */
async function packCompiler(words: typeof cli): Promise<void> {
  const folder = join(__dirname, COMPILER_FOLDER);
  if (existsSync(join(folder, MANIFEST))) return;
  packing ??= promisify(execFile)(process.execPath, [join(__dirname, "cpp/pack.mjs"), folder])
    .catch(({ stderr }) =>
      console.error(`rootward: ${words.noClang(CLANG_VERSION, /^\w*Error.*/m.exec(stderr)?.[0] ?? "")}`),
    )
    .finally(() => {
      packing = undefined;
    });
  await packing;
}

/** Only names that the folder lists are served, so no address reaches outside it. */
async function respond(request: IncomingMessage, response: ServerResponse, words: typeof cli): Promise<void> {
  const name = request.url?.split("?")[0]?.slice(1) || "index.html";
  const type = TYPES[extname(name)];
  const folder = posix.dirname(name);
  if (name === `${COMPILER_FOLDER}/${MANIFEST}`) await packCompiler(words);
  try {
    if (!type || !FOLDERS.includes(folder) || !readdirSync(join(__dirname, folder)).includes(posix.basename(name)))
      throw new Error(name);
    const body = readFileSync(join(__dirname, name));
    const policy = folder === "." ? {} : { "content-security-policy": WORKER_POLICY };
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache", ...policy }).end(body);
  } catch {
    response.writeHead(404).end();
  }
}

export async function serve(port: number | undefined, words: typeof cli): Promise<number> {
  // Loaded here, so that `solve` does not wait for it.
  const server = (await import("node:http")).createServer((request, response) => respond(request, response, words));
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
