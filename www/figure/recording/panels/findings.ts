// What is said round a recorded program's forest: its findings, its other forests, and its absence.

import { html, nothing } from "lit-html";
import type { Finding } from "../../engine/types.js";
import type { Context } from "../../panels/context.js";
import { button, select } from "../../panels/widgets.js";
import type { State } from "../../scene/state.js";
import { recordedIn } from "../recorded.js";
import { headlineOf, mistakeSentences, noForestSentences } from "../sentences.js";
import { isFault } from "../source.js";

const MOST_LISTED = 200;

export function forestMenu({ owner, session, words }: Context, { run }: State): unknown {
  if (run.cases.length < 2) return nothing;
  const titles = run.cases.slice(0, Math.max(MOST_LISTED, run.case));
  const choices = titles.map((title, index): [string, string] => [`${index + 1}`, title]);
  choices.sort((a, b) => a[1].localeCompare(b[1], undefined, { numeric: true }));
  const choose = (number: string): void =>
    owner.load({ ...session.source, case: Number(number) }, { move: 0, seeksDifference: true });
  return select(words.program.forestMenu, `${run.case}`, choices, choose, false);
}

export function emptyNote(state: State): unknown {
  const { words } = state;
  const recorded = recordedIn(state);
  if (recorded.variable) return nothing;
  const { ending } = recorded.program;
  const hasRun = ending && ending !== "refused" && ending !== "compiler-limit";
  const [headline, hint] = noForestSentences(recorded, words);
  return html`<p class="empty">${hasRun ? [html`<b>${headline}</b>`, hint] : words.program.forestToCome}</p>`;
}

/** The classic mistake that the program makes, if it is known to. */
export function mistakeNotes(state: State): unknown {
  return mistakeSentences(recordedIn(state), state.words).map((sentence) => html`<p class="likely">${sentence}</p>`);
}

/** A button for each finding, which goes to its step, and a word on what the recording leaves out. */
export function findingButtons({ owner, session, player }: Context, state: State): unknown {
  if (player.quiz) return nothing;
  const { run, words } = state;
  const recorded = recordedIn(state);
  const goTo = ({ case: number, move, step }: Finding): void => {
    player.pause();
    if (number === run.case) player.seek(move, step);
    else owner.load({ ...session.source, case: number }, { move, step });
  };
  const buttons = recorded.findings.map((finding) =>
    button(headlineOf(finding, recorded, words), () => goTo(finding), {
      className: isFault(finding, recorded) ? "fault" : "remark",
    }),
  );
  const limit = recorded.isCut ? words.program.isCut : recorded.lacksReads && words.program.lacksReads;
  return buttons.length || limit
    ? html`<div class="faults" part="findings">${buttons}${limit ? html`<span>${limit}</span>` : nothing}</div>`
    : nothing;
}
