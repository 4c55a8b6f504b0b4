// Right programs with bugs to plant in them. A program's first line is JSON: its `inputs`, the `arrays` that it keeps,
// and the `format` of its problem, if that is to be named. A comment at the end of a line gives what replaces that line:
//
//   size[b] += size[a]  # bug: size[a] += size[b]
//
// After `bug`, the finding must be on that line. After `bug 12`, it may also be on line 12. After `unnamed`, there must be
// no finding on any other line. One line may have several such comments.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePlain } from "./cpp-plain.js";
import { cached, outputOf, rootward } from "./running.js";

const MARK = /\s+(?:#|\/\/) (bug|unnamed)((?: \d+)*): /;

export function plantedIn(folder) {
  const url = new URL(`${folder}/`, import.meta.url);
  return readdirSync(url).map((name) => {
    const lines = readFileSync(new URL(name, url), "utf8").split("\n");
    const right = lines.map((line) => line.split(MARK)[0]);
    const bugs = lines.flatMap((line, index) => {
      const [, ...parts] = line.split(MARK);
      return Array.from({ length: parts.length / 3 }, (_, bug) => {
        const [kind, others, text] = parts.slice(3 * bug);
        const source = right.with(index, line.match(/^\s*/)[0] + text).join("\n");
        return { text, source, isNamed: kind === "bug", lines: [index + 1, ...others.split(" ").slice(1).map(Number)] };
      });
    });
    const path = fileURLToPath(new URL(name, url));
    return { name, path, ...JSON.parse(lines[0].replace(/^[#/ ]+/, "")), source: right.join("\n"), bugs };
  });
}

/** Saves a source, and returns its path and what it prints for an input when nothing traces it. */
function prepared(source, name, folder) {
  const path = join(folder, name);
  writeFileSync(path, source);
  if (name.endsWith(".cpp")) compilePlain(path, `${path}.out`);
  const command = name.endsWith(".cpp") ? [`${path}.out`] : ["python3", path];
  return { path, plain: (input) => outputOf(command, { input, ending: "timed-out", seconds: 4 }) };
}

/**
 * Runs the right program, and then each bug on the first input that shows it. The right one is also given a wrong
 * `Output:`, as if its bug were in a line that no law can see. Each result has the lines that are named.
 */
export async function runPlanted(
  { name, source, inputs, format, bugs },
  folder,
  { runsRight = true, saveAs = () => [] } = {},
) {
  const run = async (title, path, input, output, named = format) => {
    const text = named ? input : `Input:\n${input.trim()}\nOutput:\n${output}`;
    const flags = [...(named ? ["--format", named] : []), "--json", "--timeout", "3", ...saveAs(title)];
    const { status, stdout, stderr } = await rootward(["run", path, "-", ...flags], text, { CXX: cached("g++") });
    const report = JSON.parse(stdout || JSON.stringify({ findings: [], stderr }));
    const lines = report.findings.filter(({ kind }) => kind !== "tall-trees").map(({ line }) => line);
    return { ...report, title, status, lines };
  };
  const right = prepared(source, name, folder);
  const outputs = inputs.map(right.plain);
  const results = {
    right: runsRight && (await run("right", right.path, inputs.at(-1), outputs.at(-1))),
    framed: await run("framed", right.path, inputs.at(-1), `${outputs.at(-1).trim()} 0`, null),
    bugs: [],
  };
  for (const [index, bug] of bugs.entries()) {
    const wrong = prepared(bug.source, name, folder);
    const shown = inputs.findIndex((input, each) => wrong.plain(input).trim() !== outputs[each].trim());
    const found = shown < 0 ? undefined : await run(`bug-${index}`, wrong.path, inputs[shown], outputs[shown]);
    results.bugs.push({ ...bug, found });
  }
  return results;
}
