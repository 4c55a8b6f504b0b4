import { html, nothing } from "lit-html";
import { STRATEGY_CHOICES, type Strategy } from "../../engine/options.js";
import type { Run } from "../../engine/run.js";
import { newSourceId, type Position, type Source } from "../../player/source.js";
import { sideName } from "../../scene/headings.js";
import type { Context } from "../context.js";
import { select } from "../widgets.js";

export const sideBadge = (side: number): unknown => html`<i class="side-${side}">${sideName(side)}</i>`;

function compareAttribute({ link, tie, compress }: Strategy): string {
  return `link=${link} tie=${tie} compress=${compress}`;
}

/** Opens an input that brings its own strategy. Undo comes back from it. */
export function loadWithStrategy(
  { session, owner, host }: Context,
  source: Omit<Source, "id">,
  position: Position,
): void {
  session.remember();
  for (const name of Object.keys(STRATEGY_CHOICES)) host.removeAttribute(name);
  // After the attributes have been taken in, which would otherwise put the position back.
  setTimeout(() => owner.load({ ...source, id: newSourceId() }, position));
}

/** A choice is written to the attributes, which is where the strategy lives. */
export function strategyControls(
  { words, host }: Context,
  { strategy }: Run,
  isRival: boolean,
  lead: unknown = nothing,
): unknown {
  const names = (["link", "tie", "compress"] as const).filter(
    (name) => name !== "compress" || strategy.link !== "quick-find",
  );
  const selects = names.map((name) =>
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
  return html`<div class="tools strategy" part="strategy">${lead}${selects}</div>`;
}
