import { html } from "lit-html";
import type { Origin } from "../../engine/types.js";
import { mention, plainText } from "../../scene/narration.js";
import type { State } from "../../scene/state.js";
import { sequence } from "../../support/numbers.js";
import { cache } from "../../support/remembered.js";
import type { Context } from "../context.js";
import { button } from "../widgets.js";
import { loadWithStrategy } from "./strategy.js";

const LINKS = ["size", "rank"] as const;
const MOST_NODES = 10_000;

const originsOf = cache<Origin[]>();

/** Opens the unions as an input of their own. */
function showUnions(context: Context, { run, facts }: State, link: (typeof LINKS)[number], unions: number[][]): void {
  const names = (nodes: number[]): string => nodes.map((node) => run.label(node)).join(" ");
  const text = [`nodes ${names(sequence(0, facts.nodes - 1))}`, ...unions.map((pair) => `union ${names(pair)}`)].join(
    "\n",
  );
  const strategy = { link, tie: "first", compress: "none" } as const;
  loadWithStrategy(context, { text, format: "script", strategy }, { move: unions.length });
}

/** Whether a weighted union with no compression could have built the forest that the input starts from. */
export function originLine(
  context: Context,
  state: State,
  isEditable: boolean,
  pointAt: (node: number) => void,
): unknown {
  const { words, facts, inspector, run } = state;
  if (facts.nodes > MOST_NODES) return undefined;
  const origins = originsOf(facts, () => LINKS.map((link) => inspector.origin(link)));
  const verdicts = LINKS.map((link, index) => {
    const origin = origins[index] as Origin;
    const lead = html`<b>${words.couldBuild(words.choices[link])}</b>`;
    if (origin.kind === "ruled-out") {
      const { node, child, lighter, heavier } = origin;
      const why = plainText(state, words.ruledOut(mention(node), mention(child), words[link], lighter, heavier));
      return html`<p>${lead} ${why} ${button(words.pointAt(inspector.label(node, 10)), () => pointAt(node))}</p>`;
    }
    const order = origin.unions.slice(0, 40).map((pair) => `(${pair.map((node) => run.label(node)).join(", ")})`);
    const show = isEditable && button(words.showUnions, () => showUnions(context, state, link, origin.unions));
    return html`<p>${lead} ${words.builtBy} ${show || ""} ${order.join(" ")}${origin.unions.length > order.length ? " …" : ""}</p>`;
  });
  return html`<div class="origin" part="origin" tabindex="0" role="group" aria-label=${words.origin}>${verdicts}</div>`;
}
