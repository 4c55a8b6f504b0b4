import { html, nothing } from "lit-html";
import { MISTAKES, mistakesIn, smallestExposing } from "../../engine/mistakes.js";
import { judgedAs, strategyOf } from "../../engine/options.js";
import type { Run } from "../../engine/run.js";
import type { Mistake } from "../../engine/types.js";
import { inOneLine } from "../../listings/translate.js";
import { changeOf } from "../../mistakes/changes.js";
import { styleOf } from "../../scene/code/listing.js";
import type { State } from "../../scene/state.js";
import { cache } from "../../support/remembered.js";
import type { Context } from "../context.js";
import { answerToRead } from "../editor/reading.js";
import { loadWithStrategy, strategyControls } from "../forest/strategy.js";
import { button, select } from "../widgets.js";

/** What the two runs come to. */
interface Ending {
  /** The first line of the answer that differs, as it should be and as it is. */
  lines: [right: string, wrong: string] | undefined;
  hops: [right: number, wrong: number];
}

const endings = cache<Ending>();

function endingOf(right: Run, wrong: Run): Ending {
  const [expected = [], got = []] = [right, wrong].map(({ answer }) => answer.split("\n"));
  const line = expected.findIndex((each, index) => each !== got[index]);
  return {
    lines: line < 0 ? undefined : [expected[line] ?? "", got[line] ?? ""],
    hops: [right.inspector.totalHops(), wrong.inspector.totalHops()],
  };
}

/** Under the default strategy, for which it was found. */
function showSmallest(context: Context, mistake: Mistake, { format }: Run): void {
  const source = {
    ...smallestExposing(mistake, judgedAs(format)),
    case: mistake === "no-reset" ? 2 : undefined,
    strategy: strategyOf({}),
  };
  loadWithStrategy(context, source, { move: 0, seeksDifference: true });
}

export function mistakeMenus(context: Context, { run }: State, mistake: Mistake): unknown {
  const { host } = context;
  const { about, label, none } = context.words.mistakes;
  const choices = mistakesIn(run.format).map((name): [string, string] => [name, about[name].name]);
  const choose = (name: string): void => (name ? host.setAttribute("mistake", name) : host.removeAttribute("mistake"));
  return strategyControls(context, run, false, select(label, mistake, [["", none], ...choices], choose));
}

/** Where the mistake first shows, what it breaks and why. Under Predict, only the why. */
export function mistakeBanner(context: Context, state: State, { run: wrong, facts }: State, menus: unknown): unknown {
  const { session, player } = context;
  const { mistakes } = context.words;
  const mistake = wrong.mistake as Mistake;
  const { divergence } = session;
  const { lines, hops } = endings(facts, () => endingOf(state.run, wrong));
  const { onlyCostsTime } = MISTAKES[mistake];
  const finding = divergence
    ? html`${mistakes.goesWrong}${button(mistakes.place(divergence.move), () => player.jump(divergence.move), { className: "place" })}${mistakes.colon}${mistakes.difference(divergence.difference, divergence.move, (node) => state.inspector.label(node, 20))}`
    : mistakes.unexposed;
  const result = onlyCostsTime
    ? mistakes.hops(hops[1], hops[0])
    : lines
      ? mistakes.printsWrongly(answerToRead(lines[1]), answerToRead(lines[0]))
      : mistakes.sameAnswer;
  const isExposed = onlyCostsTime ? hops[1] > hops[0] : lines;
  const offer = isExposed ? nothing : button(mistakes.showSmallest, () => showSmallest(context, mistake, state.run));
  const { why } = mistakes.about[mistake];
  return html`<div class="banner" part="mistake">
    ${player.quiz ? html`<p>${why}</p>` : html`<p class="finding">${finding}</p><p>${why} ${divergence ? result : nothing} ${offer}</p>`}
    ${menus}
  </div>`;
}

/** The one line, as side 0 has it and as side 1 does. */
export function changedLine(wrong: State, side: number): unknown {
  const line = changeOf(styleOf(wrong), wrong.run.format)?.lines[side];
  return line
    ? html`<code class="line ${side ? "changed" : ""}">${inOneLine(line, wrong.code, wrong.terms)}</code>`
    : nothing;
}
