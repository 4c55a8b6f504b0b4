// Compiling one C++ program, as it is and with the tracer.

import { type Attempt, compileWithHooks, programFiles } from "../../tracers/cpp/building.js";
import { TRACER_FILES } from "../../tracers/cpp/files.js";
import { madePortable } from "../../tracers/cpp/portability.js";
import { instrument } from "../../tracers/cpp/preprocessed.js";
import { CannotRun, complain } from "../output.js";
import { Compiler } from "./compiler.js";
import type { Setting } from "./toolchain.js";

/** Judges differ, so a program that the compiler's usual standard refuses is tried under newer and older ones. */
const STANDARDS = [[], ["-std=gnu++2b"], ["-std=gnu++20"], ["-std=gnu++11"]];
/** LeetCode's is C++23, which older compilers know only as `2b`. */
const LEETCODE_STANDARDS = [["-std=gnu++2b"], ["-std=gnu++20"], ["-std=gnu++17"]];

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
    const files = programFiles(text, path, method);
    const library = method ? '#include "include/solution.hpp"\n' : "";
    workspace.write({ ...TRACER_FILES, ...files, "program.cpp": library + prelude + files["program.cpp"] });
  }

  #paths(...names: string[]): string[] {
    return names.map((name) => this.#setting.workspace.path(name));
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

  async #compileOwn(spared: Set<number>, hasHeaders: boolean): Promise<Attempt> {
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
  async traced(): Promise<Attempt> {
    const [recorder = "", object = "", ...rest] = this.#paths(
      "runtime/recorder.cpp",
      "recorder.o",
      "program.o",
      "runtime/judge.cpp",
    );
    const hasAdapted = async (): Promise<boolean> => {
      const standard = this.#standard;
      await this.plain();
      return standard !== this.#standard;
    };
    // The recorder is compiled beside the program, so it has time to be optimized.
    let [errors, own] = await Promise.all([
      this.#compile("-O1", "-c", recorder, "-o", object),
      compileWithHooks((spared, hasHeaders) => this.#compileOwn(spared, hasHeaders), hasAdapted, this.#setting.path),
    ]);
    errors ??= own.errors ?? (await this.#compile(object, ...rest, "-o", ...this.#paths("traced")));
    return { sites: own.sites, errors };
  }
}
