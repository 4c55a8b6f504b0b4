import { html, nothing } from "lit-html";
import { clamp, classes, shortLabel } from "./glyphs.js";
import type { Scene } from "./scene.js";

// A line is its text, then after `|` the kinds of step that light it. `0` and `1` mark
// the lines that call the first and second find, and `L` the line that calls link.

function findLines({ run }: Scene): string[] {
  const adds = run.game === "relations" ? ["d[x] += d[parent[x]]|rewrite"] : [];
  const loop = (...body: string[]): string[] => [
    "while parent[x] != x:",
    ...body.map((line) => `  ${line}`),
    "return x|root settle",
  ];
  const skip = [...adds, "parent[x] = parent[parent[x]]|rewrite"];
  const hop = "x = parent[x]|hop";
  return {
    full: [
      "if parent[x] == x: return x|root",
      "root = find(parent[x])|hop",
      ...adds,
      "parent[x] = root|rewrite",
      "return root|settle",
    ],
    halving: loop(...skip, hop),
    splitting: loop("next = parent[x]", ...skip, "x = next|hop"),
    none: loop(hop),
  }[run.strategy.compress];
}

function linkLines({ run }: Scene): string[] {
  const { link, tie } = run.strategy;
  const hasOffsets = run.game === "relations";
  if (link === "naive") {
    const [child, root, sign] = tie === "first" ? ["s", "r", "-"] : ["r", "s", ""];
    return [`parent[${child}] = ${root}${hasOffsets ? `; d[${child}] = ${sign}g` : ""}|compare link`];
  }
  return [
    `if ${link}[r] ${tie === "first" ? "<" : "<="} ${link}[s]: swap${hasOffsets ? ", g=-g" : "(r, s)"}|compare`,
    `parent[s] = r${hasOffsets ? "; d[s] = -g" : ""}|link`,
    link === "rank" ? "if rank[r] == rank[s]: rank[r]++|rank" : "size[r] += size[s]|link",
  ];
}

/** The move's own function, headed by its signature. */
function moveLines({ run, words: { code }, focus: { opening } }: Scene): string[] {
  const finds = ["r = find(a)|0", "s = find(b)|1"];
  const operation = opening?.kind === "ask" ? opening.operation : "union";
  if (run.format === "galaxy") {
    return operation === "union"
      ? [
          "move(a, b):|ask",
          ...finds,
          "g = size[s] + ahead[r] - ahead[s]|queue",
          "if r != s: link(r, s, g)|L together ahead",
        ]
      : ["between(a, b):|ask", ...finds, "if r != s: return -1|apart", "return abs(d[a] - d[b]) - 1|distance"];
  }
  return {
    grid: ["draw(a, b):|edge", ...finds, `if r == s: ${code.wins}|cycle`, "else: link(r, s)|L"],
    kruskal: [
      "consider(a, b, w):|weigh",
      ...finds,
      `if r == s: ${code.skip}|skip`,
      "else: link(r, s); total += w|L take",
    ],
    relations: [
      "claim(a, b, v):|claim stranger",
      ...finds,
      "if r != s:",
      "  link(r, s, -d[a] + v + d[b])|L derive",
      `elif d[a] - d[b] != v: ${code.lie}|contradiction`,
      `else: ${code.holds}|agree`,
    ],
    sets: {
      union: ["union(a, b):|ask", ...finds, "if r != s: link(r, s)|L together"],
      same: ["same(a, b):|ask", ...finds, "return r == s|together apart"],
      // Nothing of it is lit, but the listing keeps its height.
      find: ["union(a, b):", "r = find(a)", "s = find(b)", "if r != s: link(r, s)"],
    }[operation],
    go: [
      "play(p):|pass erase",
      `n = ${code.newStone}|place`,
      `count[n] = ${code.emptyBeside}|place`,
      `for t in ${code.stonesBeside}:`,
      "  r = find(t); count[r]--|count-",
      `  if ${code.friend}, r != find(n):|together`,
      `    link; ${code.addCounts}|L pool`,
      `for ${code.enemyAtZero}:|capture`,
      `  ${code.lift}; ${code.giveBack}|lift count+`,
      `if count[find(n)] == 0: ${code.lift}|survive suicide`,
    ],
  }[run.game];
}

/** The marks of the line that is running, and of the line that called it. */
function marksOf({ step, focus }: Scene): [running: string, calling: string] {
  if (!step) return ["", ""];
  if (step.kind === "count") return [step.to < step.from ? "count-" : "count+", ""];
  if ("suicide" in step && step.suicide) return ["suicide", ""];
  const find = focus.markers.find(({ active }) => active);
  return [step.kind, find ? `${find.order}` : /compare|link|rank/.test(step.kind) ? "L" : ""];
}

export function codeListing(scene: Scene): unknown {
  const [running, calling] = marksOf(scene);
  const move = moveLines(scene);
  const { opening } = scene.focus;
  const find = [
    opening?.kind === "ask" && opening.operation === "find" ? "find(x):|ask" : "find(x):",
    ...findLines(scene),
  ];
  const link = [scene.run.game === "relations" ? "link(r, s, g):" : "link(r, s):", ...linkLines(scene)];
  return [find, link, move].map(
    (lines) =>
      html`<div class="function">${lines.map((line, index) => {
        const [source, marks = "-"] = line.split("|");
        const [isRunning, isCalling] = [running, calling].map((mark) => marks.split(" ").includes(mark));
        return html`<div class=${classes(isRunning && "lit", isCalling && "calling")} aria-current=${isRunning ? "step" : nothing}>${index ? "  " : ""}${source}</div>`;
      })}</div>`,
  );
}

/** The calls that the recursive find has open, outermost first. */
export function callStack(scene: Scene): unknown {
  const { depth } = scene.focus;
  const calls = scene.focus.calls.slice(scene.run.game === "go" ? -2 : scene.facts.nodes > 99 ? -4 : 0);
  const frames = calls.map(
    (node, index) =>
      html`<span class=${index === calls.length - 1 ? "lit" : ""}>find(${shortLabel(scene, node)})</span>`,
  );
  return [depth > calls.length ? html`<span>⋯ ${depth - calls.length}</span>` : nothing, frames];
}

/** A listing that is taller than its panel scrolls to the running line. */
export function revealLitLine(root: ParentNode): void {
  const line = root.querySelector<HTMLElement>(".listing .lit");
  const listing = line?.offsetParent;
  if (line && listing)
    listing.scrollTop = clamp(listing.scrollTop, line.offsetTop + 40 - listing.clientHeight, line.offsetTop - 20);
}
