import { html, nothing, render } from "lit-html";
import type { Run } from "rootward";
import { ArrayForest } from "../../figure/engine/checker.js";
import { nodesNamedBy } from "../../figure/engine/mistakes.js";
import type { TraceReport } from "../../figure/engine/types.js";
import { GAMES } from "../../figure/games/index.js";
import type { Words } from "../../figure/locales/index.js";
import { LivePainter } from "../../figure/paint/live.js";
import { LIVE_THEME } from "../../figure/panels/theme.js";
import type { Size } from "../../figure/scene/geometry.js";
import { stateOf } from "../../figure/scene/state.js";
import type { playground } from "../locales/en.js";
import { nodesOfInterest, type TheirArray, theirForest, theirState } from "./their-forest.js";

/** Of a longer array, the cells are those of the nodes of interest and of so many nodes above each. */
const [MOST_CELLS, MOST_ABOVE] = [16, 5];

function nodesWithCells(array: TheirArray): number[] {
  const { parents } = array;
  if (parents.length <= MOST_CELLS) return [...parents.keys()];
  const shown = new Set<number>();
  for (let node of nodesOfInterest(array))
    for (let passed = 0; passed <= MOST_ABOVE && shown.size < MOST_CELLS; passed++, node = parents[node] as number)
      shown.add(node);
  return [...shown].sort((a, b) => a - b);
}

/** The program's forest and array, beside the right one. It follows the figure from move to move. */
export class TheirCard {
  readonly element = Object.assign(document.createElement("section"), { className: "theirs", slot: "beside" });
  readonly #picture = Object.assign(document.createElement("div"), { className: "picture" });
  readonly #painter = new LivePainter(this.#picture);
  #paint = (): void => undefined;

  constructor() {
    new ResizeObserver(() => this.#paint()).observe(this.#picture);
  }

  show({ arrays, divergence }: TraceReport, run: Run, { check }: typeof playground, { mistakes, lang }: Words): void {
    const index = Math.max(
      0,
      arrays.findLastIndex(({ move }) => move <= run.inspector.movesDone),
    );
    const { parents = [], move: printedAt = 0 } = arrays[index] ?? {};
    const difference = printedAt === divergence?.move ? divergence.difference : undefined;
    const array = { parents, before: arrays[index - 1]?.parents, difference };
    const [nodes, marked] = [nodesWithCells(array), nodesNamedBy(difference)];
    const label = (node: number): string => run.inspector.label(node, 8);
    const cell = (node: number): unknown => {
      const isStray = difference?.kind === "out-of-range" && difference.node === node;
      const content = isStray ? difference.value : label(parents[node] as number);
      return html`<span><small>${label(node)}</small>${marked.includes(node) ? html`<mark>${content}</mark>` : html`<b>${content}</b>`}</span>`;
    };
    render(
      html`<p><b>${check.yours}</b><span>${mistakes.after(printedAt)}${nodes.length < parents.length ? check.partly(nodes.length, parents.length) : nothing}</span></p>
        ${this.#picture}<div class="cells">${nodes.map(cell)}</div>`,
      this.element,
    );
    this.#paint = () => {
      const zoom = Number.parseFloat(getComputedStyle(this.element).fontSize) / 13 || 1;
      const size: Size = [this.#picture.clientWidth / zoom, this.#picture.clientHeight / zoom];
      if (!size[0] || !parents.length || run.isFreed) return;
      // The program's ranks are not known, so its forest is drawn without them, as a newcomer's is.
      const right = stateOf(run, GAMES[run.format], { lang, isForNewcomer: true });
      const forest = new ArrayForest(Uint32Array.from(parents));
      const stage = { state: theirState(right, array, forest), size, theme: LIVE_THEME };
      this.#painter.paint(theirForest(stage, array, check.leftBehind), size, zoom, undefined);
      forest.free();
    };
    this.#paint();
  }
}
