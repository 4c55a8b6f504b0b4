import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Ending, Suspect } from "../www/figure/engine/types.js";
import { WORDS } from "../www/figure/locales/index.js";
import { toLink } from "../www/playground/share/link.js";
import type { State } from "../www/playground/state.js";
import type { cli } from "./locales/en.js";
import { print, printJson } from "./output.js";

const MOST_LINES = 40;
const MOST_COLUMNS = 200;

/** What a check has come to, whichever way it was made. */
export interface Finding {
  runs: number;
  /** What to say if all agreed. */
  agreement: string;
  failure?: {
    headline: string;
    ending: Ending;
    expected: string;
    got: string;
    errors?: string;
    move: number;
    suspects: Suspect[];
    /** Opens it in the playground. */
    state: State;
  };
}

export function indented(text: string): string {
  const lines = text.trimEnd().split("\n");
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => (line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line));
  return [...shown, ...(lines.length > MOST_LINES ? ["…"] : [])].map((line) => `  ${line}`).join("\n");
}

const playgroundPage = (): string => pathToFileURL(join(__dirname, "index.html")).href;

/** A link to the playground on disk, unless it would be too long. */
export async function linkTo(state: State, { check }: typeof cli): Promise<string | undefined> {
  const link = await toLink(playgroundPage(), state);
  return link && `${check.open}\n  ${link}`;
}

/** A link, or else a file to drop on the playground. */
async function wayIn(state: State, words: typeof cli): Promise<string> {
  const link = await linkTo(state, words);
  if (link) return link;
  const file = join(mkdtempSync(join(tmpdir(), "rootward-")), "input.txt");
  writeFileSync(file, state.text);
  return `${words.check.drop(file)}\n  ${playgroundPage()}`;
}

/** Returns the exit code. */
export async function report(
  { runs, agreement, failure }: Finding,
  isJson: boolean,
  words: typeof cli,
): Promise<number> {
  const { check, lang } = words;
  if (isJson) {
    const { state, expected = null, got = null, move = null, suspects = [], ending = "exited" } = failure ?? {};
    const fields = {
      ok: !failure,
      runs,
      input: state?.text ?? null,
      expected,
      got,
      move,
      mistakes: suspects.map(({ mistake }) => mistake),
    };
    await printJson(JSON.stringify(ending === "exited" ? fields : { ...fields, ending }));
  } else if (failure) {
    const { about } = WORDS[lang].mistakes;
    const likely = failure.suspects.map(
      ({ mistake }) => `  ${mistake}: ${about[mistake].name}\n    ${about[mistake].why}`,
    );
    const parts = [
      failure.headline,
      `${check.input}\n${indented(failure.state.text)}`,
      `${check.expected}\n${indented(failure.expected)}`,
      `${check.got}\n${indented(failure.got.replaceAll("\r", "").trim() || check.nothing)}`,
      failure.errors?.trim() && `${check.errors}\n${indented(failure.errors)}`,
      likely.length ? `${check.likely(runs, failure.ending === "timed-out")}\n${likely.join("\n")}` : check.unnamed,
      await wayIn(failure.state, words),
    ];
    await print(`${parts.filter(Boolean).join("\n\n")}\n`);
  } else {
    await print(`${agreement}\n`);
  }
  return failure ? 1 : 0;
}
