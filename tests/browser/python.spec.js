// Python in the page: each run starts afresh, keeps its picture however it ends, and reaches nothing.

import { createServer } from "node:http";
import { button, expect, STRICT, test } from "./site.js";
import { openProgram, overviewOf, runProgram, sentence } from "./workbench.js";

/** The second union closes a cycle, on line 7. */
const withCycle = (find) => `import sys
sys.setrecursionlimit(10 ** 6)
p = [0, 1, 2]
${find}
p[find(0)] = 1
p[find(1)] = 0
print(find(0))
`;
const RECURSIVE = withCycle("def find(x):\n    return x if p[x] == x else find(p[x])");
const ENDLESS = withCycle("def find(x):\n    while p[x] != x: x = p[x]\n    return x").replace(
  "sys.setrecursionlimit(10 ** 6)\n",
  "",
);

/** A server of the test's own, which notes whatever reaches it. */
async function listening() {
  const reached = [];
  const server = createServer(({ url }, response) => {
    reached.push(url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  server.on("upgrade", ({ url }, socket) => reached.push(url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  return { reached, port, url: `http://127.0.0.1:${port}/`, close: () => server.close() };
}

for (const policy of [STRICT, undefined])
  test(`each run gets a fresh Python that answers as a judge's does, ${policy ? "with" : "without"} a content policy @sweep`, async ({
    page,
    site,
    figure,
  }) => {
    site.policy = policy;
    await site.firstVisit();
    const source = (change) => `import builtins, math, os, sys
def main():
    print(math.inf, hasattr(builtins, "mine"), os.path.exists("/tmp/mine"), sys.maxsize, open("/dev/stdin").read())
    math.inf = builtins.mine = 7
    ${change}
main()
`;
    for (const change of ["pass", 'open("/tmp/mine", "w").write("x")', "pass  # again"]) {
      const { program } = await runProgram(page, figure, { source: source(change), input: "hello" });
      expect(program.output).toBe(`inf False False ${2n ** 63n - 1n} hello\n`);
    }
  });

test("an endless recursion keeps its picture, even when it overflows the browser's own stack @sweep", async ({
  page,
  site,
  figure,
}) => {
  await site.firstVisit();
  const throughC = RECURSIVE.replace("find(p[x])", "max(map(find, [p[x]]))");
  const freesTraceback = RECURSIVE.replace(
    "print(find(0))",
    "try: find(0)\nexcept RecursionError: pass\nraise ValueError",
  );
  for (const source of [RECURSIVE, throughC, freesTraceback]) {
    const { findings, wentWrong } = await runProgram(page, figure, { source });
    expect([findings.map(({ kind, line }) => [kind, line]), wentWrong], source).toEqual([[["pointer-cycle", 7]], true]);
    await expect(sentence(figure)).toContainText("Line 7 makes a cycle");
  }
});

test("Stop keeps the picture and blames nobody, and a run that has timed out outlasts a reload @sweep", async ({
  page,
  site,
  figure,
}) => {
  await site.firstVisit();
  await runProgram(page, figure, { source: "def main():\n    pass\n" });
  await openProgram(page, figure, { source: ENDLESS });
  await button(figure, "Run").click();
  // Python is warm, so by then the run has been saved several times.
  await page.waitForTimeout(1500);
  await button(figure, "Stop").click();
  await expect(sentence(figure)).toHaveText(/^Line 7 points 1 at 0, which leads back to 1\. If you did not mean that/);
  await expect(figure.locator(".pointer.wrong")).toHaveCount(2);
  await page.keyboard.press("End");
  await expect(sentence(figure)).toHaveText("You stopped the program on line 4.");

  await button(figure, "Run").click();
  await expect(sentence(figure)).toContainText("Line 7 makes a cycle", { timeout: 60_000 });
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await page.waitForTimeout(500);
  await page.reload();
  await expect(sentence(figure)).toContainText("Line 7 makes a cycle");
  expect((await overviewOf(figure)).program.ending).toBe("timed-out");
});

test("Python runs where only the page has a content policy @sweep", async ({ page, site, figure }) => {
  await site.firstVisit();
  site.policy = undefined;
  expect((await runProgram(page, figure, { source: "def main():\n    print(1)\nmain()\n" })).program.output).toBe(
    "1\n",
  );
  expect(site.troubles.splice(0).length).toBe(1);
});

test("a download that fails says so, and can be tried again @sweep", async ({ page, site, figure }) => {
  site.policy = undefined;
  await site.firstVisit();
  await openProgram(page, figure, { source: "def main():\n    print(1)\nmain()\n" });
  for (const [file, answer] of [
    ["pyodide.asm.wasm", (route) => route.abort()],
    ["python_stdlib.zip", (route) => route.fulfill({ status: 503 })],
    ["pyodide.asm.wasm", (route) => route.fulfill({ body: "<h1>Blocked</h1>" })],
    ["worker.js", (route) => route.fulfill({ body: "<h1>Blocked</h1>" })],
  ]) {
    await page.route(`**/python/${file}`, answer);
    await button(figure, "Run").click();
    await expect(figure.getByRole("alert")).toContainText("Python could not be started");
    await expect(figure.locator("progress")).toHaveCount(0);
    await page.unrouteAll();
  }
  await button(figure, "Run").click();
  await expect(figure.locator("dd pre")).toHaveText("1", { timeout: 40_000 });
});

test("on a plain static host, a program finds no way to make JavaScript or a request @sweep", async ({
  page,
  site,
  figure,
}) => {
  const server = await listening();
  site.policy = undefined;
  await site.firstVisit();
  const source = `import js, pyodide_js, socket, urllib.request
from pyodide.code import run_js
from pyodide.ffi import JsProxy
from pyodide.http import open_url
URL = "${server.url}"
Object = pyodide_js._api.config.constructor
def makers():
    """Whatever is called Function or eval, within three properties of Pyodide's own object."""
    level = [pyodide_js]
    for _ in range(3):
        below = []
        for holder in level:
            for name, about in Object.entries(Object.getOwnPropertyDescriptors(holder)):
                value = getattr(about, "value", None)
                if name in ("Function", "eval"): yield value
                if isinstance(value, JsProxy) and not name.startswith(("HEAP", "wasm")) and value.typeof == "object" and not hasattr(value, "byteLength"): below.append(value)
        level = below
found = list(makers())
print(len(found) > 0)
for attempt in [
    *[lambda make=make: make("return 1")() for make in found],
    lambda: pyodide_js._api.tests.Function("return 1")(),
    lambda: js.fetch(URL), lambda: js.indexedDB, lambda: js.postMessage, lambda: js.localStorage, lambda: js.document,
    lambda: pyodide_js._api.config.jsglobals.caches, lambda: run_js("1"), lambda: open_url(URL),
    lambda: urllib.request.urlopen(URL, timeout=1), lambda: socket.create_connection(("127.0.0.1", ${server.port}), 1),
    lambda: pyodide_js.runPython.constructor("return 1")(), lambda: pyodide_js.runPythonAsync.constructor("return 1")(),
]:
    try:
        attempt()
        print("reached")
    except Exception:
        print("refused")
`;
  const { program } = await runProgram(page, figure, { source });
  expect(program.output).toMatch(/^True\n(refused\n){14,}$/);
  // Emscripten aborts when a lazy file has no way to make its request.
  const lazy = `import pyodide_js
def main():
    print(pyodide_js.FS.createLazyFile("/", "x", "${server.url}", True, False).contents.length)
main()
`;
  await openProgram(page, figure, { source: lazy });
  await button(figure, "Run").click();
  await expect(figure.getByRole("alert")).toContainText("Python has stopped working", { timeout: 60_000 });
  server.close();
  expect(server.reached).toEqual([]);
});

test("on a plain static host, the browser stops a worker that has all its powers", async ({ page, site, figure }) => {
  const server = await listening();
  site.policy = undefined;
  // This stands for a program that has got past the worker's own wall.
  const unconfined = `addEventListener("message", async ({ ports: [port] }) => {
    const url = "${server.url}";
    const opened = (target) => new Promise((resolve, reject) => Object.assign(target, { onopen: resolve, onsuccess: resolve, onerror: reject }));
    const attempts = {
      fetch: () => fetch(url + "fetch", { mode: "no-cors" }),
      import: () => import(url + "import"),
      importScripts: () => importScripts(url + "importScripts"),
      socket: () => opened(new WebSocket(url.replace("http", "ws") + "socket")),
      events: () => opened(new EventSource(url + "events")),
      indexedDB: () => opened(indexedDB.open("mine")),
      caches: () => caches.open("mine"),
      eval: () => new Function("1")(),
    };
    const passed = [];
    for (const [name, attempt] of Object.entries(attempts)) await Promise.resolve().then(attempt).then(() => passed.push(name), () => 0);
    port.postMessage({ failure: "passed: [" + passed + "]" });
  });`;
  site.files.set("python/worker.js", unconfined);
  await site.firstVisit();
  await openProgram(page, figure, { source: "def main():\n    pass\n" });
  await button(figure, "Run").click();
  await expect(figure.getByRole("alert")).toContainText("passed: []");
  expect(server.reached).toEqual([]);
  // Outside the sandbox the same script does get through, so the test can fail.
  const outside = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        new Worker("python/worker.js").postMessage(null, [port2]);
        port1.onmessage = ({ data }) => resolve(data.failure);
      }),
  );
  server.close();
  expect(outside).toBe("passed: [fetch,import,importScripts,indexedDB,caches,eval]");
  site.troubles.length = 0;
});
