import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { read } from "../docs.js";
import { test } from "../suite.js";

// Each layer may import only from itself and from those before it.
const RUST = [
  ..."slicing sorting union_find text games mistakes recording formats".split(" "),
  ..."timeline subtrees step played job load query mod".split(" ").map((name) => `run/${name}`),
  ..."review check wasm lib".split(" "),
];
const TYPESCRIPT = [
  ..."support engine locales player listings mistakes scene paint games recording catalog whole-listing panels recording/panels attributes export element index"
    .split(" ")
    .map((name) => `www/figure/${name}`),
  ..."tracers www/playground www/tutorial cli".split(" "),
];

const inProject = (path) => new URL(`../../${path}`, import.meta.url);

const sourcesIn = (folder, ending) =>
  readdirSync(inProject(folder), { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(ending) && !file.endsWith(".d.ts"));

const TYPESCRIPT_FILES = ["www", "cli", "tracers"].flatMap((folder) =>
  sourcesIn(folder, ".ts").map((file) => `${folder}/${file}`),
);

const withoutComments = (source) => source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");

/** The file of the longest module that a path such as `games::grid::Step` begins with. */
function rustFile(segments) {
  const candidates = segments.flatMap((_, dropped) => {
    const path = segments.slice(0, segments.length - dropped).join("/");
    return [`${path}.rs`, `${path}/mod.rs`];
  });
  return candidates.find((file) => existsSync(inProject(`crate/src/${file}`))) ?? "lib.rs";
}

function rustImports(file) {
  const own = file
    .replace(/(\/mod|^lib)?\.rs$/, "")
    .split("/")
    .filter(Boolean);
  const [source] = withoutComments(read(`crate/src/${file}`)).split("#[cfg(test)]");
  const named = [...source.matchAll(/\b(crate|super)((?:::\w+)*)(?:::\{([^}]*)\})?/g)].flatMap(
    ([, base, path, list]) => {
      const prefix = [...(base === "super" ? own.slice(0, -1) : []), ...path.split("::").slice(1)];
      return path || list
        ? (list?.match(/[\w:]+/g) ?? [undefined]).map((item) => rustFile([...prefix, ...(item?.split("::") ?? [])]))
        : [];
    },
  );
  const reexported = [...source.matchAll(/^pub(?:\(crate\))? use (?!crate|super)(\w+)/gm)].map(([, child]) =>
    rustFile([...own, child]),
  );
  return [...named, ...reexported].filter((other) => other !== file);
}

const typescriptImports = (file) =>
  [...read(file).matchAll(/from "(\.[^"]*)\.js"/g)]
    .map(([, path]) => posix.join(posix.dirname(file), `${path}.ts`))
    .filter((other) => !other.startsWith("build/"));

/** The files that are left once those that import nothing are taken away, again and again. */
function filesInCircles(imports) {
  const left = new Set(imports.keys());
  for (let size; size !== left.size; ) {
    size = left.size;
    for (const file of left) if (!imports.get(file).some((other) => left.has(other))) left.delete(file);
  }
  return [...left];
}

for (const [language, layers, files, importsOf] of [
  ["Rust", RUST, sourcesIn("crate/src", ".rs"), rustImports],
  ["TypeScript", TYPESCRIPT, TYPESCRIPT_FILES, typescriptImports],
]) {
  test(`${language} imports go down the layers`, () => {
    const imports = new Map(files.map((file) => [file, importsOf(file)]));
    const depth = (file) => layers.findLastIndex((layer) => new RegExp(`^${layer}[/.]`).test(file));
    const edges = [...imports].flatMap(([file, others]) => others.map((other) => [file, other]));
    assert.ok(edges.length > files.length);
    assert.deepEqual(
      files.filter((file) => depth(file) < 0),
      [],
    );
    assert.deepEqual(
      edges.filter(([file, other]) => depth(other) > depth(file)),
      [],
    );
    const gameOf = (file) => /\bgames\/(\w+)\//.exec(file)?.[1];
    assert.deepEqual(
      edges.filter(([file, other]) => gameOf(file) && gameOf(other) && gameOf(file) !== gameOf(other)),
      [],
    );
  });
}

// Biome does this for TypeScript.
test("Rust imports form no circle", () => {
  assert.deepEqual(filesInCircles(new Map(sourcesIn("crate/src", ".rs").map((file) => [file, rustImports(file)]))), []);
});

const matching = (folder, ending, pattern) =>
  sourcesIn(folder, ending).filter((file) => pattern.test(withoutComments(read(`${folder}/${file}`))));

test("only the boundary on each side knows the other", () => {
  assert.deepEqual(
    matching("crate/src", ".rs", /wasm_bindgen|js_sys|web_sys/).filter((file) => !file.startsWith("wasm/")),
    [],
  );
  assert.deepEqual(
    TYPESCRIPT_FILES.filter((file) => /build\/wasm/.test(read(file)) && !file.startsWith("www/figure/engine/")),
    [],
  );
});

test("scenes and games use no DOM and no clock", () => {
  for (const folder of ["www/figure/scene", "www/figure/games"])
    assert.deepEqual(
      matching(folder, ".ts", /\b(document|window|performance|Date|lit-html|matchMedia|requestAnimationFrame)\b/),
      [],
    );
});

test("the shared scenes, panels and exports do not ask whether they show a recording", () => {
  for (const folder of ["scene", "player", "panels", "export", "games"])
    assert.deepEqual(matching(`www/figure/${folder}`, ".ts", /\.overview\b|recordedIn|\/recording\//), []);
});
