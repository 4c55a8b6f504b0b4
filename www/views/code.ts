import { html, nothing } from "lit-html";
import { clamp, classes, shortLabel } from "./glyphs.js";
import type { Scene } from "./scene.js";

// A line is its text, then after `|` the kinds of step that light it. `0` and `1` mark
// the lines that call the first and second find, and `L` the line that calls link.

function findLines({ run, presentation: { hasOffsets } }: Scene): string[] {
  const adds = hasOffsets ? ["d[x] += d[parent[x]]|rewrite"] : [];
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

function linkLines({ run, presentation: { hasOffsets } }: Scene): string[] {
  const { link, tie } = run.strategy;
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
  const { opening } = scene.focus;
  const operation = opening?.kind === "ask" ? opening.operation : "union";
  const move = scene.presentation.listing(scene.words.code, operation);
  const find = [operation === "find" ? "find(x):|ask" : "find(x):", ...findLines(scene)];
  const link = [scene.presentation.hasOffsets ? "link(r, s, g):" : "link(r, s):", ...linkLines(scene)];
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
  const calls = scene.focus.calls.slice(scene.presentation.hasManyFinds ? -2 : scene.facts.nodes > 99 ? -4 : 0);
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
