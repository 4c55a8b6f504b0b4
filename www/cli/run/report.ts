// What `rootward run` prints.

import type { Run } from "../../engine/run.js";
import type { Overview } from "../../engine/types.js";
import { GAMES } from "../../games/index.js";
import { endingSentence, noForestSentences, resultSentence } from "../../games/recording/sentences.js";
import type { cli } from "../../locales/en/cli.js";
import { WORDS } from "../../locales/index.js";
import { plainText, sentence } from "../../scene/narration.js";
import { stateOf } from "../../scene/state.js";
import { indented } from "../check-report.js";

export function hasFault({ program, findings }: Overview): boolean {
  return program.ending !== "exited" || program.isWrong || findings.some(({ kind }) => kind !== "tall-trees");
}

export function jsonOf(run: Run, { program, variable, forests, findings, isCut }: Overview): string {
  const { sets = "[]", writes = "[]" } = run.inspector.programSummary() ?? {};
  const fields = {
    output: JSON.stringify(program.output),
    forest: JSON.stringify(variable?.[0] ?? null),
    forests: JSON.stringify(forests),
    sets,
    writes,
    findings: JSON.stringify(findings.map(({ kind, line }) => ({ kind, line }))),
    ...(program.ending !== "exited" && { ending: JSON.stringify(program.ending) }),
    ...(isCut && { cut: "true" }),
  };
  return `{${Object.entries(fields).map(([name, json]) => `"${name}":${json}`)}}`;
}

/** A finding of the case that is drawn is told as the page tells it, and any other by its headline. */
function findingsOf(run: Run, { findings, program }: Overview, path: string, { lang }: typeof cli): string[] {
  const [words, lines] = [WORDS[lang].program, program.source.split("\n")];
  return findings.map(({ kind, line, move, step, case: number }) => {
    const isTold = number === run.case && kind !== "tall-trees";
    if (isTold) run.seek(move, step);
    const state = isTold && stateOf(run, GAMES.recording, { lang });
    const headline = `${words.findings[kind](line)}${WORDS[lang].mistakes.colon}${kind === "tall-trees" ? words.tallTrees : ""}`;
    const told = state ? plainText(state, sentence(state)) : headline.replace(/[:：]\s*$/, "");
    return `${path}:${line}: ${told}\n${indented(lines[line - 1]?.trim() ?? "")}`;
  });
}

/** With `showsInput`, the input is one that Rootward has made. */
export function paragraphsOf(
  run: Run,
  overview: Overview,
  path: string,
  showsInput: boolean,
  words: typeof cli,
): string[] {
  const [{ program, variable, forests, isCut, lacksReads }, all, { check }] = [overview, WORDS[words.lang], words];
  const block = (title: string, text: string | undefined): string | undefined => text && `${title}\n${indented(text)}`;
  const plain = (marked: string | undefined): string | undefined => marked && plainText(run, marked);
  const others = forests.filter((name) => name !== variable?.[0]);
  const paragraphs = [
    block(check.input, showsInput ? program.input : undefined),
    block(program.method ? words.run.returned(program.method) : words.run.printed, program.output || check.nothing),
    block(words.run.printed, program.printed),
    block(check.expected, program.isWrong ? program.expected : undefined),
    ...findingsOf(run, overview, path, words),
    plain(endingSentence(overview, all)),
    program.failure?.text && indented(program.failure.text),
    plain(resultSentence(overview, all)),
    variable ? words.run.drawn(...variable, others) : noForestSentences(overview, all).join(" ").trim(),
    isCut ? all.program.isCut : lacksReads && all.program.lacksReads,
  ];
  return paragraphs.filter((paragraph): paragraph is string => Boolean(paragraph));
}
