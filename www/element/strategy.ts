import { html, nothing } from "lit-html";
import { COMPRESSIONS, LINKS, STRATEGY_CHOICES, type Strategy } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import type { Tally } from "../player/tally.js";
import { compareAttribute } from "./attributes.js";
import type { Context } from "./context.js";
import { select } from "./widgets.js";

/** A choice is written to the attributes, which is where the strategy lives. */
export function strategyControls({ words, host }: Context, { strategy }: Run, isRival: boolean): unknown {
  const selects = (["link", "tie", "compress"] as const).map((name) =>
    select(
      words.strategy[name],
      strategy[name],
      STRATEGY_CHOICES[name].map((choice) => [choice, words.choices[choice]]),
      (choice) =>
        isRival
          ? host.setAttribute("compare", compareAttribute({ ...strategy, [name]: choice }))
          : host.setAttribute(name, choice),
    ),
  );
  return html`<div class="tools strategy">${selects}</div>`;
}

export function strategyName({ words }: Context, { link, compress }: Strategy): string {
  return words.strategyName(words.choices[link], words.choices[compress]);
}

/** Every link against every compression, with a bar for the hops. */
export function costTable({ words, host, player }: Context, tally: Tally, rival: Run): unknown {
  const short = (amount: number): string =>
    amount.toLocaleString(words.lang, { notation: amount > 99_999 ? "compact" : "standard" });
  const cell = (strategy: Strategy): unknown => {
    const cost = tally.cost(strategy);
    const sides = [player.run, rival].map(
      (run) => run?.strategy.link === strategy.link && run.strategy.compress === strategy.compress,
    );
    const share = cost === "limit" ? 100 : (100 * (cost?.hops ?? 0)) / tally.mostHops;
    const content =
      cost === "limit"
        ? words.overLimit
        : cost
          ? html`<b>${short(cost.hops)}</b><span>${short(cost.writes)} / ${short(cost.longest)}</span>`
          : "…";
    const letters = sides.map((isSide, side) =>
      isSide ? html`<i class="side-${side}">${"AB".charAt(side)}</i>` : nothing,
    );
    return html`<td><button .style=${`--share:${share}%`} aria-current=${sides[1] ? "true" : nothing} @click=${() => host.setAttribute("compare", compareAttribute(strategy))}>${content}<span class="sides">${letters}</span></button></td>`;
  };
  return html`<table>
    <caption>${words.tableCaption}</caption>
    <thead><tr><td></td>${LINKS.map((link) => html`<th scope="col">${words.choices[link]}</th>`)}</tr></thead>
    <tbody>${COMPRESSIONS.map(
      (compress) =>
        html`<tr><th scope="row">${words.choices[compress]}</th>${LINKS.map((link) => cell({ link, compress, tie: rival.strategy.tie }))}</tr>`,
    )}</tbody>
  </table>`;
}
