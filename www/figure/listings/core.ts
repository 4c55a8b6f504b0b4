// Find and link under each strategy, in the notation of `translate.ts`.

import type { Strategy } from "../engine/options.js";
import type { Terms } from "../engine/terms.js";
import type { Mistake } from "../engine/types.js";

/** What a game asks of its union-find. */
export interface Needs {
  /** Pointers carry offsets, modulo this or as plain integers. */
  offsets?: 2 | 3 | "integers";
  /** It reads the size of a set, whatever the strategy. */
  sizes?: boolean;
  /** It wants to know which root a link keeps. */
  keptRoot?: boolean;
}

/** How a program is to be written. */
export class Style {
  constructor(
    readonly strategy: Strategy,
    readonly terms: Terms,
    readonly needs: Needs,
    readonly mistake?: Mistake,
    /** It is to be compiled and run on a judge's largest input, and not only read. */
    readonly isWhole = false,
  ) {}

  get isFlat(): boolean {
    return this.strategy.link === "quick-find";
  }

  /** Whether there is an array of sizes, apart from the parents. */
  get hasSizes(): boolean {
    return !this.terms.hasNegativeRoots && (this.strategy.link === "size" || Boolean(this.needs.sizes));
  }

  /** Whether a find leaves its node pointing at the root. */
  get flattensPath(): boolean {
    return this.isFlat || (this.strategy.compress === "full" && this.mistake !== "no-write-back");
  }

  isRoot(node: string): string {
    return this.terms.hasNegativeRoots ? `parent[${node}] < 0` : `parent[${node}] == ${node}`;
  }

  isChild(node: string): string {
    return this.terms.hasNegativeRoots ? `parent[${node}] >= 0` : `parent[${node}] != ${node}`;
  }

  sizeOf(root: string): string {
    return this.terms.hasNegativeRoots ? `-parent[${root}]` : `size[${root}]`;
  }

  /** A node's value less its root's, once it has been found. */
  offsetOf(node: string): string {
    return this.flattensPath ? `d[${node}]` : `offset(${node})`;
  }
}

/** A move's two finds. `0` and `1` mark the lines that call them, as `L` does the line that calls link. */
export const FINDS = ["  int r = find(a)|0", "  int s = find(b)|1"];

export const UNION = [
  "bool union(a, b):|union",
  ...FINDS,
  "  if r == s: return False|together",
  "  link(r, s)|L",
  "  return True",
];

export const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** Adds to a node's offset. `amount` is never below minus the modulus, since C's remainder can be negative. */
function addToOffset({ needs: { offsets } }: Style, node: string, amount: string, mark: string): string[] {
  if (!offsets) return [];
  const addition = `d[${node}] += ${amount}|${mark}`;
  return offsets === "integers" ? [addition] : [addition, `d[${node}] %= ${offsets}|${mark}`];
}

const negatedGap = ({ needs: { offsets } }: Style): string =>
  offsets === "integers" ? "-g" : `(${offsets} - g) % ${offsets}`;

/** Without a weighted link, a path may be too long for the stack of C++, which cannot be made larger from within. */
export const isRecursive = ({ strategy: { link, compress }, isWhole }: Style, code: string): boolean =>
  compress === "full" && link !== "quick-find" && !(isWhole && link === "naive" && code === "cpp");

/** Contestants write the whole of find as one expression, unless it has offsets to add. */
export const isOneLine = (style: Style, code: string): boolean =>
  style.terms.book === "oi" && code === "cpp" && isRecursive(style, code) && !style.needs.offsets;

function findBody(style: Style, code: string): string[] {
  const takeIn = addToOffset(style, "x", "d[parent[x]]", "rewrite");
  const loop = (body: string[], ending = ["return x|root settle"]): string[] => [
    `while ${style.isChild("x")}:`,
    ...indented(body),
    ...ending,
  ];
  const skip = [...takeIn, "parent[x] = parent[parent[x]]|rewrite"];
  // A negative root is no node to point at.
  const shorten = style.terms.hasNegativeRoots ? [`if ${style.isChild("parent[x]")}:`, ...indented(skip)] : skip;
  const hop = "x = parent[x]|hop";
  if (style.isFlat) return ["return parent[x]|lookup"];
  if (isOneLine(style, code))
    return ["return parent[x] == x ? x : parent[x] = find(parent[x])|hop root rewrite settle"];
  if (isRecursive(style, code)) {
    const back = [...takeIn, "parent[x] = root|rewrite", "return root|settle"];
    return [`if ${style.isRoot("x")}: return x|root`, "int root = find(parent[x])|hop", ...back];
  }
  const back = ["x = path.back()", "path.pop_back()", ...takeIn, "parent[x] = root|rewrite"];
  return {
    full: [
      "list path",
      ...loop(
        ["append(path, x)", hop],
        ["int root = x|root", "while !path.empty():", ...indented(back), "return root|settle"],
      ),
    ],
    halving: loop([...shorten, hop]),
    splitting: loop(["int up = parent[x]", ...shorten, "x = up|hop"]),
    none: loop([hop]),
  }[style.strategy.compress];
}

function linkBody(style: Style): string[] {
  const { strategy, terms, needs, isFlat } = style;
  const { link, tie } = strategy;
  const isWeighted = link === "rank" || link === "size";
  const [root, child, gap] = isWeighted || tie === "first" ? ["r", "s", negatedGap(style)] : ["s", "r", "g"];
  const sizes = terms.hasNegativeRoots ? "parent" : style.hasSizes && "size";
  const grow = sizes ? [`${sizes}[${root}] += ${sizes}[${child}]|link`] : [];
  const ending = needs.keptRoot ? [`return ${root}`] : [];
  if (isFlat) {
    const relabel = [`parent[i] = ${root}|relabel`, ...addToOffset(style, "i", gap, "relabel")];
    return [
      "for i in range(len(parent)):|compare scanned",
      `  if parent[i] == ${child}:`,
      ...indented(indented(relabel)),
      ...grow,
      ...ending,
    ];
  }
  const hang = [
    ...grow,
    `parent[${child}] = ${root}|link${isWeighted ? "" : " compare"}`,
    ...(needs.offsets ? [`d[${child}] = ${gap}|link`] : []),
  ];
  if (!isWeighted) return [...hang, ...ending];
  const weightOf = (node: string): string => (link === "rank" ? `rank[${node}]` : style.sizeOf(node));
  return [
    `if ${weightOf("r")} ${tie === "first" ? "<" : "<="} ${weightOf("s")}:|compare`,
    "  swap(r, s)",
    ...(needs.offsets ? [`  g = ${negatedGap(style)}`] : []),
    ...hang,
    ...(link === "rank" ? ["if rank[r] == rank[s]:", "  rank[r] += 1|rank"] : []),
    ...ending,
  ];
}

export function coreFunctions(style: Style, code: string): string[][] {
  const { offsets, keptRoot } = style.needs;
  const total = offsets === "integers" ? "total" : `total % ${offsets}`;
  const offset = [
    "int offset(x):",
    "  int total = 0",
    `  while ${style.isChild("x")}:`,
    "    total += d[x]",
    "    x = parent[x]",
    `  return ${total}`,
  ];
  return [
    ["int find(x):|find", ...indented(findBody(style, code))],
    ...(offsets && !style.flattensPath ? [offset] : []),
    [`${keptRoot ? "int" : "void"} link(r, s${offsets ? ", g" : ""}):`, ...indented(linkBody(style))],
  ];
}
