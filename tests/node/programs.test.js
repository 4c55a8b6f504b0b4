import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { load, measure } from "../../dist/rootward.mjs";
import { BIN, execute, lacking, scratch } from "../compilers.js";
import { read } from "../docs.js";
import { test } from "../suite.js";
import { FROM_ONE, judgeInput } from "./judge-inputs.js";

// From the source, since a process for each of several hundred programs would take minutes.
const source = fileURLToPath(new URL("../../www/figure/whole-listing/index.ts", import.meta.url));
const { wholeListing } = (await runnerImport(source, { configFile: false, logLevel: "warn" })).module;

const MISTAKES = JSON.parse(read("build/wasm/mistakes.json"));
const SETS = "script pairs library-checker luogu graph relatives matrix".split(" ");
const OTHERS = "grid grid-endpoints infinite-go edges food-chain galaxy parity islands percolation".split(" ");
const ARRAY_NAMES = { clrs: "p", sedgewick: "id", oi: "fa" };
const BOOKS = [undefined, "cs61b", "clrs", "sedgewick", "oi"];
const STRATEGIES = ["first", "second"].flatMap((tie) => [
  { link: "quick-find", tie, compress: "full" },
  ...["rank", "size", "naive"].flatMap((link) =>
    ["full", "halving", "splitting", "none"].map((compress) => ({ link, tie, compress })),
  ),
]);

/** Each format under each strategy, with the books taking turns. */
async function trials(code, formats) {
  const all = [];
  for (const [turn, format] of formats.entries()) {
    const inputs = await Promise.all([1, 2, 3, 4].map((seed) => judgeInput(format, seed + 4 * turn)));
    if (format === "food-chain") inputs.push("3 2\n2 1 2\n2 1 2");
    if (format === "galaxy") inputs.push("1\nC 2 2");
    for (const [index, strategy] of STRATEGIES.entries()) {
      const options = { format, code, book: BOOKS[(turn + index) % BOOKS.length], ...strategy };
      const array = ARRAY_NAMES[options.book] ?? (strategy.link === "quick-find" ? "id" : "parent");
      all.push({ options, inputs, array, program: wholeListing(options) });
    }
  }
  return [...all, ...(await mistakenTrials(code, formats))];
}

/** Each mistake in each of its formats, under two strategies. One that stops the program is left to `check.test.js`. */
async function mistakenTrials(code, formats) {
  const all = [];
  for (const [mistake, about] of Object.entries(MISTAKES).filter(([name]) => name !== "small-array")) {
    for (const format of about.formats.filter((each) => formats.includes(each))) {
      const cases = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => judgeInput(format, seed + all.length)));
      const file = format === "infinite-go" ? `6\n${cases.map((text) => text.slice(2)).join("\n")}` : cases.join("\n");
      const inputs = mistake === "no-reset" ? [file] : cases;
      for (const turn of [all.length, 5 * all.length + 3]) {
        const options = {
          format,
          code,
          mistake,
          book: BOOKS[turn % BOOKS.length],
          ...STRATEGIES[turn % STRATEGIES.length],
        };
        all.push({ options, inputs, array: ARRAY_NAMES[options.book] ?? "parent", program: wholeListing(options) });
      }
    }
  }
  return all;
}

/** Each run has printed its answer, `#`, its array and `@`. */
async function compare(all, printed) {
  const results = printed.split("@");
  for (const { options, inputs } of all) {
    for (const input of inputs) {
      const run = await load(input, options);
      run.seek(run.length);
      const [{ parent, size }, first] = [run.snapshot(), Number(FROM_ONE.includes(options.format))];
      const isNegative = options.book === "cs61b" && options.link !== "quick-find" && !options.mistake;
      const expected = Array.from(parent, (above, node) =>
        isNegative && above === node ? -size[node] : above + first,
      );
      const [answer, array] = results.shift().split("#");
      const cells = array.trim().split(/\s+/).map(Number);
      const context = `${JSON.stringify(options)}\n${input}`;
      assert.equal(answer.trim(), (await measure(input, options)).output.trim(), context);
      // These two number their nodes otherwise than the engine does.
      if (!["no-reset", "reuse-node"].includes(options.mistake))
        assert.deepEqual(cells.slice(first, first + parent.length), expected, context);
      run.free();
    }
  }
}

test("the Python programs agree with the engine under every strategy and mistake @sweep", {
  skip: lacking("python"),
}, async (context) => {
  const all = await trials("python", [...SETS, ...OTHERS]);
  const driver = `import io, json, sys, threading
for trial in json.load(sys.stdin):
    for text in trial["inputs"]:
        sys.stdin, names = io.StringIO(text), {}
        exec(trial["program"], names)
        for thread in threading.enumerate()[1:]: thread.join()
        print("#", *names[trial["array"]][:99], "@")`;
  await compare(all, execute("python3", [scratch(context)("driver.py", driver)], JSON.stringify(all)));
});

test("the C++ programs agree with the engine under every strategy and mistake @sweep", {
  skip: lacking("cpp") || (process.platform === "win32" && "its driver forks"),
}, async (context) => {
  const [all, file] = [await trials("cpp", [...SETS, ...OTHERS]), scratch(context)];
  // One file for all, each in a namespace. Each run is a process of its own, so that its globals start afresh.
  const programs = all.map(({ program, array }, index) => {
    const show = `void show() { solve(); std::cout << '#'; for (size_t i = 0; i < ${array}.size() && i < 99; i++) std::cout << ${array}[i] << ' '; }`;
    return `namespace p${index} {\n${program.replace(/^#include.*/gm, "").replace("int main", "void main")}\n${show}\n}`;
  });
  const calls = all.flatMap(({ inputs }, index) =>
    inputs.map((input) => `{p${index}::show, ${JSON.stringify(input)}}`),
  );
  const driver = `${all[0].program.match(/^#include.*/gm).join("\n")}
#include <sys/wait.h>
#include <unistd.h>
${programs.join("\n")}
struct Call { void (*show)(); const char *input; } calls[] = {${calls.join(",\n")}};
int main() {
  for (size_t index = 0; index < sizeof calls / sizeof *calls; index++) {
    Call call = calls[index];
    if (fork()) { wait(0); continue; }
    std::istringstream input(call.input);
    std::cin.rdbuf(input.rdbuf());
    call.show();
    std::cout << '@' << std::flush;
    _exit(0);
  }
}`;
  execute("g++", [
    "-std=c++98",
    "-Wall",
    "-Werror",
    "-Wno-unused",
    "-D_GLIBCXX_ASSERTIONS",
    "-o",
    file("driver"),
    file("driver.cpp", driver),
  ]);
  await compare(all, execute(file("driver"), []));
});

test("the Java programs agree with the engine under every strategy and mistake @sweep", {
  skip: lacking("java"),
}, async (context) => {
  const [all, file] = [await trials("java", SETS), scratch(context)];
  const classes = all.map(({ program }, index) => file(`P${index}.java`, program.replaceAll(/\bMain\b/g, `P${index}`)));
  const lines = all.flatMap(({ inputs, array }, index) =>
    inputs.map((input) => `P${index}|${array}|${input.replaceAll("\n", " ")}`),
  );
  // A new class loader gives each run its own statics.
  const driver = `import java.io.*; import java.net.*;
public class Driver { public static void main(String[] args) throws Exception {
  for (String line : new String(System.in.readAllBytes()).split("\\n")) {
    String[] parts = line.split("[|]");
    System.setIn(new ByteArrayInputStream(parts[2].getBytes()));
    Class<?> program = new URLClassLoader(new URL[] { new File(args[0]).toURI().toURL() }, null).loadClass(parts[0]);
    program.getMethod("main", String[].class).invoke(null, (Object) args);
    java.lang.reflect.Field array = program.getDeclaredField(parts[1]);
    array.setAccessible(true);
    System.out.print("#");
    for (int i = 0; i < 99; i++) System.out.print(((int[]) array.get(null))[i] + " ");
    System.out.print("@");
  }
} }`;
  execute("javac", ["--release", "8", "-nowarn", ...classes]);
  execute("javac", [file("Driver.java", driver)]);
  await compare(all, execute("java", ["-Xmx512m", "-cp", file(""), "Driver", file("")], lines.join("\n")));
});

for (const code of ["python", "cpp", "java"]) {
  test(`\`rootward program\` in ${code} survives a chain of 300,000 nodes`, { skip: lacking(code) }, (context) => {
    const [file, nodes] = [scratch(context), 300_000];
    const chain = Array.from({ length: nodes - 1 }, (_, node) => `1 ${node + 1} ${node + 2}\n`).join("");
    const program = execute(process.execPath, [BIN, "program", "--format=luogu", "--book=oi", `--code=${code}`]);
    if (code === "cpp") execute("g++", ["-o", file("main"), file("main.cpp", program)]);
    const [command, ...args] = {
      python: ["python3", file("main.py", program)],
      cpp: [file("main")],
      java: ["java", file("Main.java", program)],
    }[code];
    assert.equal(execute(command, args, `${nodes} ${nodes}\n${chain}2 1 2\n`), "Y\n");
  });
}

test("each mistake finds its line in every program that can make it @sweep", () => {
  for (const [mistake, { formats }] of Object.entries(MISTAKES))
    for (const format of formats.filter((each) => mistake !== "wrong-player" || each !== "grid"))
      for (const [index, strategy] of STRATEGIES.entries())
        for (const code of ["python", "cpp", "java"]) {
          const options = { format, code, mistake, book: BOOKS[index % BOOKS.length], ...strategy };
          assert.ok(wholeListing(options).includes(` ${mistake}\n`), JSON.stringify(options));
        }
});
