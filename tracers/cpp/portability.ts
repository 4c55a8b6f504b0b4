// A program is written for its judge's compiler, and the user's may be older, newer, or have another library.

import { EXPLICIT_THIS, parse } from "./syntax.js";
import { Wraps } from "./wraps.js";

/** It only makes a program faster, and g++ 13 and later fail on it if it stands before the standard headers. */
const TARGET = /^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+target\b.*/gm;

/** Marks each lambda that takes itself, as `[&](this auto&& find, int x)` does, for `include/explicit_this.hpp`. */
function withExplicitThisMarked(source: string): string {
  const { tree } = parse(source);
  const wraps = new Wraps(source);
  for (const { index } of source.matchAll(EXPLICIT_THIS)) {
    let lambda: ReturnType<typeof tree.resolveInner> | null = tree.resolveInner(index);
    while (lambda && lambda.name !== "LambdaExpression") lambda = lambda.parent;
    if (!lambda) continue;
    wraps.add(lambda, "ROOTWARD_RECURSIVE(", ")");
    wraps.appendLeft(index, "ROOTWARD_");
  }
  return wraps.toString();
}

/** The source, with the same lines, and what must stand before it. */
export function madePortable(source: string): { prelude: string; text: string } {
  const hasIntrinsics = /intrin\.h/.test(source);
  const hasExplicitThis = source.search(EXPLICIT_THIS) >= 0;
  const headers = [
    /\b__(gcd|lg)\b/.test(source) && '"include/gnu_names.hpp"',
    hasExplicitThis && '"include/explicit_this.hpp"',
    // Intrinsics need their target, so then the headers go first.
    hasIntrinsics && source.search(TARGET) >= 0 && "<bits/stdc++.h>",
  ];
  const text = hasIntrinsics ? source : source.replace(TARGET, "");
  return {
    prelude: headers.map((header) => (header ? `#include ${header}\n` : "")).join(""),
    text: hasExplicitThis ? withExplicitThisMarked(text) : text,
  };
}
