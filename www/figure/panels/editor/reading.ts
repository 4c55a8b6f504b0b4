import { html, nothing } from "lit-html";
import { CATALOG } from "../../catalog.js";
import type { Run } from "../../engine/run.js";
import type { Findings, Format } from "../../engine/types.js";
import { describeSkipped } from "../../locales/skipped.js";
import type { State } from "../../scene/state.js";
import { cache } from "../../support/remembered.js";
import type { Context } from "../context.js";
import { button } from "../widgets.js";

const MOST_CLOSING = 8;
const MOST_PREVIEWED = 28;

export const formatName = ({ words }: Context, format: Format): string => CATALOG[format].about.name[words.lang];

/** A judge wants “1 components”, and a reader does not. */
export const answerToRead = (answer: string): string => answer.replace(/^1 components/gm, "1 component");

/** What a format makes of the text. Under Predict, its answer is kept back. */
function preview({ session, player, words }: Context, format: Format): string {
  const solution = session.readings?.solutions.get(format);
  if (!solution) return "";
  const answer = player.quiz
    ? ""
    : answerToRead(solution.output.slice(0, 2 * MOST_PREVIEWED))
        .trim()
        .replaceAll("\n", " / ");
  const shown = answer.length > MOST_PREVIEWED ? `${answer.slice(0, MOST_PREVIEWED)}…` : answer;
  return words.preview(solution.nodes, solution.moves, shown);
}

/** A button that reads the text in this format. */
export function readingButton(context: Context, format: Format): unknown {
  const { owner, session } = context;
  const choose = (): void => owner.load({ ...session.source, format, case: undefined, upTo: undefined }, { move: 0 });
  const made = preview(context, format);
  return html`<button class="choice" title=${made || nothing} @click=${choose}><b>${formatName(context, format)}</b> <small>${made}</small></button>`;
}

/** A short input in the format that came nearest to reading the text. */
export function sampleOffer(context: Context, format: Format): unknown {
  const input = CATALOG[format].about.input.replaceAll("; ", "\n");
  return html`<details class="sample"><summary>${context.words.sampleOf(formatName(context, format))}</summary><pre>${input}</pre></details>`;
}

const skippedLines = cache<Run["skipped"]>();

/** How the text was read, and how else it can be. */
export function readingLine(context: Context, { run, facts, lang }: State): unknown {
  const others = context.session.readings?.sound.filter((format) => format !== run.format) ?? [];
  const lines = skippedLines(facts, () => run.skipped);
  const skipped = describeSkipped(lines, lang);
  return html`<div class="reading" part="reading">
    <span>${context.words.readAs} <b>${formatName(context, run.format)}</b></span>
    ${facts.unmetOutput && !context.player.quiz ? html`<b role="status">${context.words.unmetOutput(facts.unmetOutput)}</b>` : nothing}
    ${skipped ? html`<span class="skipped">${skipped}</span>` : nothing}
    ${others.length ? html`<span>${context.words.orAs}</span>` : nothing}${others.map((format) => readingButton(context, format))}
  </div>`;
}

const findingsOf = cache<Findings>();

/** The number of sets, the largest, and the edges that closed a cycle, each of which goes to its move. */
export function findingsLine({ player, words }: Context, state: State): unknown {
  const findings = findingsOf(state.facts, () => state.inspector.findings(MOST_CLOSING));
  const { sets, setsAt, largest, largestAt, cycles, closing } = findings;
  const jump = (label: string, move: number): unknown => button(label, () => player.jump(move));
  const edges = closing.map(({ move, a, b }, index) => [
    index === MOST_CLOSING - 1 && cycles > MOST_CLOSING ? html`<span>…</span>` : nothing,
    jump([a, b].map((node) => state.inspector.label(node, MOST_PREVIEWED)).join("–"), move),
  ]);
  return html`<div class="findings" part="findings">
    <span>${words.inTheEnd}</span>${jump(words.sets(sets, 0, 0), setsAt)}${jump(words.largest(largest), largestAt)}<span>${words.closing(cycles)}</span>${edges}
  </div>`;
}
