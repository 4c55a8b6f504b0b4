// What `rootward run` prints.

import { stateAt } from "../../www/figure/catalog.js";
import type { Run } from "../../www/figure/engine/run.js";
import type { Overview } from "../../www/figure/engine/types.js";
import { WORDS } from "../../www/figure/locales/index.js";
import {
  endingSentence,
  headlineOf,
  mistakeSentences,
  noForestSentences,
  resultSentence,
  tallSentence,
} from "../../www/figure/recording/sentences.js";
import { plainText, sentence } from "../../www/figure/scene/narration.js";
import { indented } from "../check-report.js";
import type { cli } from "../locales/en.js";

/** A finding of the case that is drawn is told as the page tells it, and any other by its headline. */
function findingsOf(run: Run, overview: Overview, path: string, { lang }: typeof cli): string[] {
  const lines = overview.program.source.split("\n");
  return overview.findings.map((finding) => {
    const { kind, line, move, step } = finding;
    const isTold = finding.case === run.case && kind !== "tall-trees";
    if (isTold) run.seek(move, step);
    const state = isTold && stateAt(run, { lang });
    const advice = kind === "tall-trees" ? WORDS[lang].mistakes.colon + tallSentence(finding, WORDS[lang]) : "";
    const told = state ? plainText(state, sentence(state)) : headlineOf(finding, overview, WORDS[lang]) + advice;
    return `${path}:${line}: ${told}\n${indented(lines[line - 1]?.trim() ?? "")}`;
  });
}

/** The first difference from the right run, where it singles out no line. */
function differenceOf(run: Run, { note, opening }: Overview, { lang }: typeof cli): string | undefined {
  if (note?.[0].line !== 0) return undefined;
  run.seek(...opening);
  const state = stateAt(run, { lang });
  return plainText(state, sentence(state));
}

/** With `showsInput`, the input is one that Rootward has made. */
export function paragraphsOf(
  run: Run,
  overview: Overview,
  path: string,
  showsInput: boolean,
  words: typeof cli,
): string[] {
  const { program, variable, forests, isCut, lacksReads } = overview;
  const all = WORDS[words.lang];
  const { check } = words;
  const block = (title: string, text: string | undefined): string | undefined => text && `${title}\n${indented(text)}`;
  const plain = (marked: string | undefined): string | undefined => marked && plainText(run, marked);
  const others = forests.filter((name) => name !== variable?.[0]);
  const paragraphs = [
    block(check.input, showsInput ? program.input : undefined),
    block(program.method ? words.run.returned(program.method) : words.run.printed, program.output || check.nothing),
    block(words.run.printed, program.printed),
    block(check.expected, overview.verdict === "right" ? undefined : program.expected),
    ...findingsOf(run, overview, path, words),
    differenceOf(run, overview, words),
    ...mistakeSentences(overview, all),
    plain(endingSentence(overview, all)),
    program.failure?.text && indented(program.failure.text),
    plain(resultSentence(overview, all)),
    program.expected === undefined && program.ending === "exited" && words.run.unjudged(program.offers),
    variable ? words.run.drawn(...variable, others) : noForestSentences(overview, all).join(" ").trim(),
    overview.arrays.length > 0 && words.run.arrays(overview.arrays.map(({ name }) => name)),
    isCut ? all.program.isCut : lacksReads && all.program.lacksReads,
  ];
  return paragraphs.filter((paragraph): paragraph is string => Boolean(paragraph));
}
