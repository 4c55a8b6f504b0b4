// A recorded program's own source, as a listing.

import type { Finding } from "../engine/types.js";
import type { Line } from "../scene/code/line.js";
import type { CodeText, State } from "../scene/state.js";
import { remembered } from "../support/remembered.js";
import { type Recorded, recordedIn } from "./recorded.js";

interface SourceLine {
  source: string;
  /** In steps of the program's own indent. */
  depth: number;
}

/** No solution is longer, and a page of more would be slow. */
const MOST_LINES = 5000;

const linesOf = remembered(({ source }: Recorded["program"]): SourceLine[] => {
  const texts = source.trimEnd().replaceAll("\t", "    ").split("\n", MOST_LINES);
  const indents = texts.map((text) => Math.max(text.search(/\S/), 0));
  const unit = Math.max(indents.find(Boolean) ?? 0, 2);
  return texts.map((text, index) => ({ source: text.trim(), depth: Math.min((indents[index] ?? 0) / unit, 12) }));
});

const HEADERS = {
  python: /^def (\w+)/,
  // A type, a name, and then parameters or a lambda.
  cpp: /^(?!(?:if|else|for|while|switch|return)\b)[^=;{#]*?[\s*&](\w+) ?(?:= ?\[[^\]]*\] ?)?\([^;]*(?:\{|\)$)/,
};
const LONGEST_HEADER = 120;

/** Each function's lines, from `start` up to `end`, as their indents show them. */
function definitionsIn(recorded: Recorded): { name: string; start: number; end: number }[] {
  const lines = linesOf(recorded.program);
  const header = recorded.program.language === "python" ? HEADERS.python : HEADERS.cpp;
  return lines.flatMap(({ source, depth }, start) => {
    const name = header.exec(source.slice(0, LONGEST_HEADER))?.[1];
    if (!name) return [];
    const isInside = (line: SourceLine): boolean => !line.source || line.depth > depth || line.source[0] === "{";
    let end = start + 1;
    while (lines[end] && isInside(lines[end] as SourceLine)) end++;
    if (lines[end]?.source[0] === "}" && lines[end]?.depth === depth) end++;
    while (!lines[end - 1]?.source) end--;
    return { name, start, end };
  });
}

/** The line of the step. With no step to show, it is the line where the program failed. */
export const litLine = ({ frame, program, variable }: Recorded): number | undefined =>
  frame?.line || (variable ? undefined : program.failure?.line);

/** Tall trees, and anything in a run that has not gone wrong, get only a remark. */
export const isFault = ({ kind }: Finding, { wentWrong }: Recorded): boolean => wentWrong && kind !== "tall-trees";

/** The lines that have a fault, or where the program failed. */
export function faultyLines(recorded: Recorded): number[] {
  const { findings, program, wentWrong } = recorded;
  const failed = wentWrong || program.ending === "refused" ? program.failure?.line : undefined;
  return [
    ...findings.flatMap((finding) => (isFault(finding, recorded) ? finding.line : [])),
    ...(failed ? [failed] : []),
  ];
}

/** The variables that the lit line names, and then the frame's others. */
export function splitVariables(recorded: Recorded): [onLine: string, others: [string, string][]] {
  const names: string[] =
    linesOf(recorded.program)[(recorded.frame?.line ?? 0) - 1]?.source.match(/[\p{L}\w]+/gu) ?? [];
  const variables = recorded.frame?.variables ?? [];
  const onLine = variables.filter(([name]) => names.includes(name));
  return [onLine.map((pair) => pair.join(" = ")).join(", "), variables.filter((pair) => !onLine.includes(pair))];
}

function whole(state: State): Line[] {
  const recorded = recordedIn(state);
  const lit = litLine(recorded);
  const faulty = faultyLines(recorded);
  return linesOf(recorded.program).map(({ source, depth }, index) => ({
    source,
    depth,
    number: index + 1,
    isRunning: index + 1 === lit,
    isCalling: false,
    isChanged: faulty.includes(index + 1),
  }));
}

export const OWN_CODE: CodeText = {
  language: (wanted, { overview }) => overview?.program.language ?? wanted,
  whole,
  functions(state) {
    const lines = whole(state);
    const definitions = definitionsIn(recordedIn(state));
    return definitions.map(({ name, start, end }) => ({ names: [name], lines: lines.slice(start, end) }));
  },
  variables: (state) => recordedIn(state).frame?.variables ?? [],
};
