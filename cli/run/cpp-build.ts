// Compiling one C++ program, as it is and with the tracer.

import { TRACER_FILES } from "../../tracers/cpp/files.js";
import { madePortable } from "../../tracers/cpp/portability.js";
import { instrument } from "../../tracers/cpp/preprocessed.js";
import type { Site } from "../../tracers/cpp/rewrite.js";
import { CannotRun, complain } from "../output.js";
import { Compiler } from "./compiler.js";
import type { Setting } from "./toolchain.js";

/** Judges differ, so a program that the compiler's usual standard refuses is tried under newer and older ones. */
const STANDARDS = [[], ["-std=gnu++2b"], ["-std=gnu++20"], ["-std=gnu++11"]];
/** LeetCode's is C++23, which older compilers know only as `2b`. */
const LEETCODE_STANDARDS = [["-std=gnu++2b"], ["-std=gnu++20"], ["-std=gnu++17"]];
const MOST_ATTEMPTS = 4;

export class CppBuild {
  readonly #setting: Setting;
  readonly #compiler: Compiler;
  readonly #standards: string[][];
  #standard: string[];
  #plain: Promise<string> | undefined;

  /** With a `method`, the program is a `Solution`, and is given a `main` that calls it. */
  constructor(setting: Setting, source: string, method?: string) {
    const { workspace, path } = setting;
    this.#setting = setting;
    this.#compiler = new Compiler(setting);
    this.#standards = method ? LEETCODE_STANDARDS : STANDARDS;
    this.#standard = this.#standards[0] ?? [];
    const { prelude, text } = madePortable(source);
    const own = `${prelude}#line 1 ${JSON.stringify(path)}\n${text}\n\n`;
    const asSolution = `#include "include/solution.hpp"\n#define main rootward_own_main\n${own}#include "driver.hpp"\n`;
    workspace.write({
      ...TRACER_FILES,
      "program.cpp": method ? asSolution : own,
      "driver.hpp": `#undef main\nsigned main() { return rootward::solution::run(&Solution::${method}); }\n`,
    });
  }

  #paths(...names: string[]): string[] {
    return names.map((name) => this.#setting.workspace.path(name));
  }

  /** The lines of the program that the compiler's complaints name. */
  #linesIn(errors: string): number[] {
    const [, ...afterPaths] = errors.split(`${this.#setting.path}:`);
    return afterPaths.flatMap((rest) => Number.parseInt(rest, 10) || []);
  }

  async #compilePlain(): Promise<string> {
    const [output = "", ...sources] = this.#paths("plain", "program.cpp", "runtime/judge.cpp");
    let firstErrors = "";
    for (const standard of this.#standards) {
      const errors = await this.#compiler.run(["-O2", ...standard], [...sources, "-o", output]);
      this.#standard = standard;
      if (!errors) return output;
      firstErrors ||= errors;
    }
    for (const line of firstErrors.trimEnd().split("\n")) complain(line);
    throw new CannotRun(this.#setting.words.run.notCompiled(this.#setting.path));
  }

  /** Resolves to the path of the program as it is. If that does not compile, the compiler's words are printed. */
  plain(): Promise<string> {
    this.#plain ??= this.#compilePlain();
    return this.#plain;
  }

  /** Without optimization, a traced program compiles soonest, and an endless recursion stays one. */
  #compile(...rest: string[]): Promise<string | undefined> {
    return this.#compiler.run(this.#standard, ["-O0", "-w", ...rest]);
  }

  async #compileOwn(spared: Set<number>, hasHeaders: boolean): Promise<{ sites: Site[]; errors: string | undefined }> {
    const { workspace } = this.#setting;
    const [hooks = "", source = "", expanded = "", object = ""] = this.#paths(
      "include/hooks.hpp",
      "program.cpp",
      "program.ii",
      "program.o",
    );
    const errors = await this.#compile("-include", hooks, "-E", source, "-o", expanded);
    if (errors) return { sites: [], errors };
    const { text, sites } = instrument(workspace.readText("program.ii"), spared, hasHeaders);
    workspace.write({ "program.ii": text });
    return { sites, errors: await this.#compile("-c", expanded, "-o", object) };
  }

  /** Makes `traced`, and resolves to its sites, or to the compiler's complaints if the tracer is at fault. */
  async traced(): Promise<{ sites: Site[]; errors: string | undefined }> {
    const [recorder = "", object = "", ...rest] = this.#paths(
      "runtime/recorder.cpp",
      "recorder.o",
      "program.o",
      "runtime/judge.cpp",
    );
    const spared = new Set<number>();
    // The recorder is compiled beside the program, so it has time to be optimized.
    const compilingRecorder = this.#compile("-O1", "-c", recorder, "-o", object);
    let [own, errors] = await Promise.all([this.#compileOwn(spared, true), compilingRecorder]);
    for (let attempt = 1; own.errors && attempt < MOST_ATTEMPTS; attempt++) {
      const standard = this.#standard;
      await this.plain();
      // A line that the hooks do not suit, such as one that the compiler must work out, is left untraced.
      if (standard === this.#standard) for (const line of this.#linesIn(own.errors)) spared.add(line);
      // The hooks may not suit one of its headers, so the last try leaves those alone.
      own = await this.#compileOwn(spared, attempt < MOST_ATTEMPTS - 1);
    }
    errors ??= own.errors ?? (await this.#compile(object, ...rest, "-o", ...this.#paths("traced")));
    return { sites: own.sites, errors };
  }
}
