// What every compiler is asked to do with a program.

import type { Site } from "./rewrite.js";

const MOST_ATTEMPTS = 4;

export interface Attempt {
  sites: Site[];
  /** The compiler's complaints, if it has failed. */
  errors: string | undefined;
}

/** The files of a program whose lines are told of as those of `path`. With a `method`, it gets a `main` that calls that. */
export function programFiles(
  text: string,
  path: string,
  method: string | undefined,
): Record<"program.cpp" | "driver.hpp", string> {
  const own = `#line 1 ${JSON.stringify(path)}\n${text}\n\n`;
  return {
    "program.cpp": method ? `using namespace std;\n#define main rootward_own_main\n${own}#include "driver.hpp"\n` : own,
    "driver.hpp": `#undef main\nsigned main() { return rootward::solution::run(&Solution::${method}); }\n`,
  };
}

/** The lines of the program that the compiler's complaints name. */
export function linesIn(errors: string, path: string): number[] {
  const [, ...afterPaths] = errors.split(`${path}:`);
  return afterPaths.flatMap((rest) => Number.parseInt(rest, 10) || []);
}

/**
 * Compiles a program with the hooks, and leaves untraced each line that they do not suit, such as one that the compiler
 * must work out. `hasAdapted` compiles the program as it is, and says whether that has changed how it is compiled.
 */
export async function compileWithHooks<Own extends Attempt>(
  compile: (spared: Set<number>, hasHeaders: boolean) => Promise<Own>,
  hasAdapted: () => Promise<boolean>,
  path: string,
): Promise<Own> {
  const spared = new Set<number>();
  let own = await compile(spared, true);
  for (let attempt = 1; own.errors && attempt < MOST_ATTEMPTS; attempt++) {
    if (!(await hasAdapted())) for (const line of linesIn(own.errors, path)) spared.add(line);
    // The hooks may not suit one of its headers, so the last try leaves those alone.
    own = await compile(spared, attempt < MOST_ATTEMPTS - 1);
  }
  return own;
}
