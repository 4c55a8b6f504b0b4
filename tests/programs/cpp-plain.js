// What a C++ sample prints or returns when nothing of Rootward's is near it.

import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { execute } from "../compilers.js";
import { outputOf } from "./running.js";

const PRINTER = `
template <class T> void show(const T& value) { cout << boolalpha << value; }
void show(const string& text) { cout << '"' << text << '"'; }
template <class T> void show(const vector<T>& list) {
  cout << '[';
  for (size_t i = 0; i < list.size(); i++) cout << (i ? "," : ""), show(list[i]);
  cout << ']';
}`;

/** The example's values become literals, of the types that the method takes. */
function withCaller({ source, input }) {
  const values = [...input.split("\n")[0].matchAll(/(\w+) = (.*?)(?=, \w+ = |$)/g)];
  const [, method, parameters] = [...source.matchAll(/(\w+)\(([^()]*)\) \{/g)].findLast(([, , list]) =>
    values.every(([, name]) => list.includes(` ${name}`)),
  );
  const variables = values.map(([, , json], index) => {
    const parameter = parameters.split(",")[index].replace("&", "");
    const braced = json
      .replaceAll("[", "{")
      .replaceAll("]", "}")
      .replaceAll('"', parameter.includes("char") ? "'" : '"');
    // Two strings in braces would be taken for the ends of one.
    return `${parameter} = ${braced.replace(/"[^"]*"/g, "$&s")};`;
  });
  const call = `show(Solution().${method}(${values.map(([, name]) => name)}));`;
  return `#include <bits/stdc++.h>\nusing namespace std;\n${source}${PRINTER}\nint main() { ${variables.join("")} ${call} }`;
}

/** Reading the whole library is most of a build, so it is precompiled. Under other flags, g++ passes over that. */
export function compilePlain(path, output, flags = [], moreFlags = []) {
  const folder = join(root, `build/precompiled${flags.join("")}`);
  const header = join(folder, "bits/stdc++.h.gch");
  if (!existsSync(header)) {
    const own = join(folder, `${process.pid}.h`);
    mkdirSync(join(folder, "bits"), { recursive: true });
    writeFileSync(own, "#include <bits/stdc++.h>\n");
    execute("g++", [...flags, own]);
    renameSync(`${own}.gch`, header);
  }
  execute("g++", ["-w", ...flags, ...moreFlags, "-I", folder, path, "-o", output]);
}

/** `file` writes into a scratch folder. */
export function plainOutput(sample, file) {
  const source = sample.input.startsWith("Input:") ? withCaller(sample) : sample.source.replace(/^ *freopen.*/gm, "");
  // The one with a bad index has printed the same by the time that the library's own check stops it.
  compilePlain(file("plain.cpp", source), file("plain"), ["-std=gnu++20", "-D_GLIBCXX_ASSERTIONS"], sample.flags);
  return outputOf([file("plain")], sample);
}
