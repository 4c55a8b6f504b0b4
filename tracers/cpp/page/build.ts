// Compiling one C++ program in the page, as it is and with the tracer.

import type { Failure, ProgramEnding } from "../../../www/figure/engine/types.js";
import { compileWithHooks, linesIn, programFiles } from "../building.js";
import { madePortable } from "../portability.js";
import { instrument } from "../preprocessed.js";
import type { Site } from "../rewrite.js";
import { type Compiled, clang, type Files, FLAGS, PREPARED } from "./clang.js";
import { MEMORY_BYTES, STACK_BYTES } from "./limits.js";
import { type Mends, mended, NO_MENDS } from "./mends.js";

const PATH = "main.cpp";
const LONGEST_COMPLAINT = 2000;
const LIBRARY = ["-Xclang", "-fno-validate-pch", "-include-pch", `${PREPARED}/library.pch`];
/** See `__sanitizer_cov_trace_pc` in `tracing.cpp`. */
const TICKS = ["type=2", "trace-pc", "no-prune"].flatMap((option) => ["-Xclang", `-fsanitize-coverage-${option}`]);
const LINKING = [
  `${PREPARED}/surroundings.o`,
  "-lc-printscan-long-double",
  "-lwasi-emulated-process-clocks",
  `-Wl,--strip-all,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES}`,
  "-Wl,--wrap=sbrk,--wrap=vsscanf,--export=__stack_pointer",
];

/** Complaints of what a judge has and we lack: exceptions, GCC's own headers and names, assembly, and system calls. */
const LACKING =
  /exceptions disabled|'(\w+\/[^']*|\w*intrin\.h|[^']*\.h(pp)?)' file not found|error: .*['"]_[A-Z_]|\basm\b|^\/usr.* error: .*(wasi|wasm|thread)|not supported|variable-sized|undefined symbol: (?!main)\w+$/im;
const TOO_LARGE = /maximum memory too small|array is too large|total memory too large/;
const CLASH =
  /is ambiguous|redefinition of '\w+' as different|differ only in their return type|symbol type mismatch|duplicate symbol/;

/** The program cannot be compiled here. That may be its fault or ours, and is never a verdict. */
export class NotCompiled extends Error {
  constructor(
    readonly ending: ProgramEnding,
    readonly failure: Partial<Failure>,
  ) {
    super(failure.text);
  }
}

/** The first error, with the lines that say where in the program it comes from. */
function refusal(errors: string, isOurs = false): NotCompiled {
  const [first = errors] = errors.split(/(?<=error: [\s\S]*\n)(?=[^\n]*error: )/, 1);
  const ending = TOO_LARGE.test(first) ? "memory-limit" : isOurs || LACKING.test(first) ? "compiler-limit" : "refused";
  const line = /^main\.cpp:(\d+):\d+: (?:fatal )?error/m.exec(first)?.[1] ?? linesIn(first, PATH).at(-1);
  // The page shows the end of a complaint, and the notes would push the error out of view.
  const text = first.replace(/^In file included.*\n/gm, "").split(/\n(?=\S.*note: |\d+ errors? generated)/)[0] ?? "";
  return new NotCompiled(ending, { text: text.slice(0, LONGEST_COMPLAINT), line: Number(line) || undefined });
}

export class PageBuild {
  readonly #files: Files;
  #mends = NO_MENDS;
  #preprocessed: Promise<string> | undefined;
  #plain: Promise<WebAssembly.Module> | undefined;
  #traced: Promise<{ module: WebAssembly.Module; sites: Site[] } | undefined> | undefined;

  constructor(source: string, method: string | undefined) {
    const files = programFiles(madePortable(source).text, PATH, method);
    this.#files = { ...files, "included/bits/stdc++.h": "" };
  }

  /** Only the library's macros are read, so what is left is little more than the program's own lines. */
  async #preprocess(): Promise<string> {
    const flags = [...FLAGS, "-imacros", `${PREPARED}/macros.hpp`, "-I", "/included", "-E", "/program.cpp"];
    const { bytes, errors } = await clang(flags, this.#files);
    if (!bytes) throw refusal(errors);
    const text = new TextDecoder().decode(bytes);
    // The library has a `main` of its own, which only crashes.
    if (!/\bmain\s*\(/.test(text)) throw refusal("error: undefined symbol: main");
    return text;
  }

  async #text(mends: Mends = this.#mends): Promise<string> {
    this.#preprocessed ??= this.#preprocess();
    return mended(await this.#preprocessed, mends);
  }

  #compile(text: string, ...flags: string[]): Promise<Compiled> {
    return clang([...FLAGS, ...LIBRARY, ...flags, "-c", "/mended.cpp"], { "mended.cpp": text });
  }

  async #build(text: string, flags: string[], objects: string[] = []): Promise<Compiled> {
    const compiled = await this.#compile(text, ...flags);
    return compiled.bytes ? clang(["/program.o", ...objects, ...LINKING], { "program.o": compiled.bytes }) : compiled;
  }

  /** Whether the complaints have shown another mend to try. */
  #learnFrom(errors: string): boolean {
    const late = errors.split("\n").filter((line) => line.includes("variable-sized"));
    const mends = {
      lateArrays: [...new Set([...this.#mends.lateArrays, ...linesIn(late.join("\n"), PATH)])],
      needsNamespace: this.#mends.needsNamespace || CLASH.test(errors),
    };
    const isNew = JSON.stringify(mends) !== JSON.stringify(this.#mends);
    if (isNew) this.#mends = mends;
    return isNew;
  }

  async #compilePlain(): Promise<WebAssembly.Module> {
    for (;;) {
      const text = await this.#text();
      const { bytes, errors } = await this.#build(text, ["-O2"]);
      if (bytes) return WebAssembly.compile(bytes);
      if (this.#learnFrom(errors)) continue;
      const narrow = await this.#text({ ...this.#mends, isNarrow: true });
      throw refusal(errors, narrow !== text && !(await this.#build(narrow, ["-O0"])).errors);
    }
  }

  /** It rejects with `NotCompiled`. */
  plain(): Promise<WebAssembly.Module> {
    this.#plain ??= this.#compilePlain();
    return this.#plain;
  }

  async #compileTraced() {
    let tried = this.#mends;
    const compile = async (spared: Set<number>) => {
      tried = this.#mends;
      const { text, sites } = instrument(await this.#text(), spared, false);
      const { bytes, errors } = await this.#build(text, ["-O0", ...TICKS], [`${PREPARED}/tracing.o`]);
      // The recorder needs more of the C library, so a name may clash only here.
      if (errors?.startsWith("wasm-ld")) this.#learnFrom(errors);
      return { bytes, errors, sites };
    };
    const hasAdapted = async (): Promise<boolean> => {
      await this.plain();
      return tried !== this.#mends;
    };
    const { bytes, sites } = await compileWithHooks(compile, hasAdapted, PATH);
    return bytes && { module: await WebAssembly.compile(bytes), sites };
  }

  /** Undefined if the tracer does not suit the program. */
  traced(): Promise<{ module: WebAssembly.Module; sites: Site[] } | undefined> {
    this.#traced ??= this.#compileTraced();
    return this.#traced;
  }
}
