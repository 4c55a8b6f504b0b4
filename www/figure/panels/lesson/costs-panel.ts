import { html, nothing } from "lit-html";
import { costOf, measureFor } from "../../engine/cost.js";
import { COMPRESSIONS, type Strategy, TREE_LINKS } from "../../engine/options.js";
import type { Run } from "../../engine/run.js";
import { type CostTable, QUICK_FIND } from "../../player/costs.js";
import type { Context } from "../context.js";
import { sideBadge } from "../forest/strategy.js";

const isSame = (a: Strategy, b: Strategy): boolean =>
  a.link === b.link && a.tie === b.tie && (a.compress === b.compress || a.link === "quick-find");

/** Every link against every compression, and quick-find under them, with a bar for the cost. */
function costTable({ words, host, player }: Context, costs: CostTable, compared: Run): unknown {
  const measure = measureFor(player.run, compared);
  const short = (amount: number): string =>
    amount.toLocaleString(words.lang, { notation: amount > 99_999 ? "compact" : "standard" });
  const contentOf = (strategy: Strategy): unknown => {
    const cost = costs.cost(strategy);
    if (!cost || cost === "limit") return cost ? words.overLimit : "…";
    if (measure === "accesses")
      return html`<b>${short(costOf(cost, measure))}</b><span>${short(cost.arrayReads)} / ${short(cost.arrayWrites)}</span>`;
    if (strategy.link === "quick-find")
      return html`<span>${words.noHops(words.costs.accesses(costOf(cost, "accesses")))}</span>`;
    return html`<b>${short(cost.hops)}</b><span>${short(cost.writes)} / ${short(cost.longest)}</span>`;
  };
  const cell = (named: Omit<Strategy, "tie">): unknown => {
    const strategy = { ...named, tie: costs.tieUnder(named.link) };
    const cost = costs.cost(strategy);
    const sides = [player.run, compared].map((run) => run && isSame(run.strategy, strategy));
    const share = cost === "limit" ? 100 : (100 * (cost ? costOf(cost, measure) : 0)) / costs.most(measure);
    const letters = sides.map((isSide, side) => (isSide ? sideBadge(side) : nothing));
    return html`<button .style=${`--share:${share}%`} aria-current=${sides[1] ? "true" : nothing} @click=${() => host.setAttribute("compare", `link=${strategy.link} compress=${strategy.compress}`)}>${contentOf(strategy)}<span class="sides">${letters}</span></button>`;
  };
  const tie = costs.tieUnder("size");
  return html`<table>
    <caption>${words.tableCaption(words.tableKeys[measure], tie === costs.tieUnder("naive") ? words.choices[tie] : undefined)}</caption>
    <thead><tr><td></td>${TREE_LINKS.map((link) => html`<th scope="col">${words.choices[link]}</th>`)}</tr></thead>
    <tbody>${COMPRESSIONS.map(
      (compress) =>
        html`<tr><th scope="row">${words.choices[compress]}</th>${TREE_LINKS.map((link) => html`<td>${cell({ link, compress })}</td>`)}</tr>`,
    )}</tbody>
    <tfoot><tr><th scope="row">${words.choices["quick-find"]}</th><td colspan="3">${cell(QUICK_FIND)}</td></tr></tfoot>
  </table>`;
}

/** The plot of the two runs' costs, over the table of all strategies. */
export function costsPanel(context: Context, costs: CostTable, compared: Run, plot: HTMLElement): unknown {
  return html`<section class="card costs" part="compare">
    <header><b>${context.words.total[measureFor(context.player.run, compared)]}</b></header>
    <div class="pictures">${plot}</div>
    ${costTable(context, costs, compared)}
  </section>`;
}
