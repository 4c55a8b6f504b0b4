// A program's printed arrays, in the pictures that draw a recording.

import { html, render } from "lit-html";
import type { Run } from "rootward";
import { stateAt } from "../../figure/catalog.js";
import { ArrayForest } from "../../figure/engine/checker.js";
import { ForestView } from "../../figure/engine/forest-view.js";
import { nodesNamedBy } from "../../figure/engine/mistakes.js";
import type { Difference, NodeInfo, TraceReport } from "../../figure/engine/types.js";
import type { Words } from "../../figure/locales/index.js";
import { ArrayPanel } from "../../figure/panels/forest/array-panel.js";
import { ForestPanel } from "../../figure/panels/forest/forest-panel.js";
import { RECORDING } from "../../figure/recording/presentation.js";
import { shortened, shortLabel } from "../../figure/scene/glyphs.js";
import { type State, withoutHighlights } from "../../figure/scene/state.js";

const MOST_PINNED = 3;
const ignore = (): void => undefined;
const NO_GESTURES = { look: ignore, pick: ignore, select: ignore, play: ignore, changed: ignore };

/** The right run's state, with the program's forest in place of its own. `before` is the array of the move before. */
function theirState(right: State, forest: ArrayForest, parents: number[], before: number[], fault?: Difference): State {
  const moved = [...parents.keys()].filter((node) => parents[node] !== (before[node] ?? node));
  const nodes = nodesNamedBy(fault);
  const shown = fault ? nodes : moved.slice(0, MOST_PINNED);
  const splits = fault?.kind === "apart" && before[fault.a] === fault.b;
  const cell = (state: State, { node, parent }: NodeInfo): string =>
    fault?.kind === "out-of-range" && fault.node === node ? `${shortened(fault.value)}?` : shortLabel(state, parent);
  return {
    ...withoutHighlights(right),
    presentation: {
      ...RECORDING,
      array: { name: ({ words }) => words.rows.parent, cell, rows: () => [] },
      code: right.presentation.code,
    },
    facts: { ...right.facts, hasStrategy: false },
    forest: new ForestView(() => forest),
    focus: { ...right.focus, sets: forest.sets, lone: forest.lone, created: parents.length, touched: [] },
    highlight: { nodes: shown.slice(0, 1), ...(splits && { splits, former: fault.b, pointer: fault.a }) },
    trail: new Set(moved),
    disputed: shown.flatMap((node) => [node, parents[node] ?? node]),
    wrong: { nodes, pointers: nodes.filter((node) => moved.includes(node) || fault?.kind === "cycle") },
  };
}

/** The program's forest and array, beside the right one. It follows the figure from move to move. */
export class TheirCard {
  readonly element = Object.assign(document.createElement("section"), { className: "theirs", slot: "beside" });
  readonly #trees = new ForestPanel(NO_GESTURES);
  readonly #cells = new ArrayPanel(NO_GESTURES);
  #forest: ArrayForest | undefined;

  show({ arrays, divergence }: TraceReport, run: Run, title: string, { mistakes, lang }: Words): void {
    const index = Math.max(
      0,
      arrays.findLastIndex(({ move }) => move <= run.inspector.movesDone),
    );
    const { parents = [], move = 0 } = arrays[index] ?? {};
    const fault = move === divergence?.move ? divergence.difference : undefined;
    this.#forest?.free();
    this.#forest = new ArrayForest(Uint32Array.from(parents));
    const state = theirState(stateAt(run, { lang }), this.#forest, parents, arrays[index - 1]?.parents ?? [], fault);
    const heading = html`<p><b>${title}</b><span>${mistakes.after(move)}</span></p>`;
    render([heading, this.#trees.element, this.#cells.render(state)], this.element);
    for (const picture of [this.#trees, this.#cells]) picture.show(state, 0);
  }
}
