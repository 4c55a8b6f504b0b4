import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { initSync, Task } from "../../build/wasm/rootward.js";
import { output } from "../../scripts/shell.js";
import { read } from "../docs.js";
import { test } from "../suite.js";

test("the script is within its budget of 420,000 bytes gzipped", () => {
  const { length } = gzipSync(read("dist/rootward.js"));
  assert.ok(length <= 420_000, `${length} bytes`);
});

test("natively the crate depends on nothing of wasm", () => {
  const tree = output("cargo", "tree", "--locked", "--package", "rootward", "--edges", "normal");
  assert.match(tree, /serde/);
  assert.doesNotMatch(tree, /wasm|js-sys|web-sys/);
});

const OPTIONS = { isText: true, history: true, link: "", tie: "", compress: "" };

test("when memory is nearly gone, a new input is refused and the runs that exist go on", async () => {
  const bindings = await import("../../build/wasm/rootward.js?memory");
  const { memory } = bindings.initSync({ module: readFileSync(new URL("../../dist/rootward.wasm", import.meta.url)) });
  const task = new bindings.Task(Buffer.from("union a b; find b"), OPTIONS);
  while (!task.advance(100));
  // 3.75 GiB that is never touched, and so costs the machine nothing.
  memory.grow(60 * 1024);
  assert.throws(
    () => new bindings.Task(Buffer.from("find a"), OPTIONS).advance(100),
    ({ problem }) => problem.limit === "memory",
  );
  assert.equal(task.intoEngine().answer(), "a");
});

test("a panic says what happened", () => {
  initSync({ module: readFileSync(new URL("../../dist/rootward.wasm", import.meta.url)) });
  const task = new Task(Buffer.from("1; 1; 2 2"), OPTIONS);
  while (!task.advance(100));
  // No input can cause one, so this goes round the API and names a stone that does not exist.
  assert.throws(() => task.intoEngine().goLiberties(7), /engine panicked at .*\.rs.*index out of bounds/s);
});

test("the notices name the crates as well as the packages", () => {
  for (const name of ["lit-html", "indexmap", "serde", "wasm-bindgen"])
    assert.match(read("dist/THIRD-PARTY.txt"), new RegExp(`^## ${name} - .*\\n+[^#]{200}`, "m"));
});

test("a style sheet that uses :has() has a fallback, since Firefox 115 lacks it", () => {
  const sheets = readdirSync(new URL("../../www", import.meta.url), { recursive: true }).flatMap((file) =>
    file.endsWith(".css") ? `www/${file}` : [],
  );
  const unmatched = sheets.filter((sheet) => {
    const [uses, fallbacks] = [/(?<!selector\():has\(/g, /not selector\(:has/g].map(
      (pattern) => read(sheet).match(pattern)?.length,
    );
    return uses !== fallbacks;
  });
  assert.deepEqual([sheets.length > 10, unmatched], [true, []]);
});

test("the notices have the texts of Pyodide's and Python's licences", () => {
  assert.match(
    read("dist/THIRD-PARTY.txt"),
    /Mozilla Public License Version 2\.0[\s\S]*PYTHON SOFTWARE FOUNDATION LICENSE/,
  );
});

test("no command that we give can fetch a stranger's package", () => {
  const scripts = readdirSync(new URL("../../dist", import.meta.url)).filter((file) => file.endsWith(".cjs"));
  const shipped = ["README.md", "dist/playground.js", ...scripts.map((file) => `dist/${file}`), "dist/tutorial.html"];
  const docs = readdirSync(new URL("../../docs", import.meta.url)).flatMap((file) =>
    file.endsWith(".md") ? `docs/${file}` : [],
  );
  const commands = [...shipped, ...docs].flatMap((file) => read(file).match(/npx (--\S+ )?rootward/g) ?? []);
  assert.deepEqual([...new Set(commands)], ["npx --no-install rootward"]);
});
