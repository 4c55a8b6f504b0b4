import { search } from "../tracers/search.js";
import { checkOutputs, checkTrace } from "../www/figure/engine/checker.js";
import { RootwardError } from "../www/figure/engine/errors.js";
import { load, readFile } from "../www/figure/engine/load.js";
import type {
  Format,
  InputError,
  Refusal,
  Report,
  Stage,
  TraceRefusal,
  TraceReport,
} from "../www/figure/engine/types.js";
import { arrayDoubts } from "../www/figure/locales/array-doubts.js";
import { WORDS } from "../www/figure/locales/index.js";
import { type Finding, report } from "./check-report.js";
import { readInput } from "./input.js";
import type { cli } from "./locales/en.js";
import { CannotRun, complain, reasonFor } from "./output.js";
import { type Outcome, runOnce } from "./program-runner.js";
import { Progress } from "./progress.js";

export const CANNOT_RUN = 2;
/** A program that is fed another format may well hang, and there are many to try. */
const GUESSING_SECONDS = 2;
const KEPT_OF_ENDLESS = 1000;

export interface CheckFlags {
  format?: Format;
  case?: number;
  runs?: number;
  seed?: number;
  timeout?: number;
  "max-nodes"?: number;
  json?: boolean;
  output?: string;
  trace?: string;
  /** What follows `--`. */
  command: string[];
  /** The user has said that the program solves this problem, so it is judged however often it fails. */
  isProblemNamed?: boolean;
}

/** An input that has been read without an error. */
interface Given {
  text: string;
  format: Format;
  labels: string[];
}

const joined = (...sentences: (string | false | undefined)[]): string => sentences.filter(Boolean).join(" ");

function findingOf(found: Report, { check, lang }: typeof cli, crash?: Outcome): Finding {
  const { ok, runs, format, input: text, ending, expected, got, move, suspects, moves, shrunkFrom } = found;
  if (found.isOtherQuestion) throw new CannotRun(check.otherQuestion(format ?? "", runs, ...found.words));
  const what =
    ending === "exited"
      ? check.differs(found.line, move)
      : ending === "crashed"
        ? joined(check.crashed(crash?.status ?? 1, found.isTooDeep), found.isTooDeep && check.tooDeep)
        : check.endings[ending];
  const headline = joined(
    what,
    shrunkFrom > moves && check.shrunk(shrunkFrom, moves),
    found.isCutShort && check.cutShort,
  );
  const agreement = joined(
    check.agrees(runs, format ?? ""),
    found.isFileOnly && check.fileOnly,
    found.scale !== undefined && check.scale(found.scale),
    found.isConnectedOnly && check.connectedOnly,
    found.otherCase && WORDS[lang].mistakes.otherCase(...found.otherCase),
  );
  const state = { text, format, case: found.case, move, printed: ending === "exited" ? got : undefined };
  const failure = { headline, ending, expected, got, errors: crash?.errors, move, suspects, state };
  return { runs, agreement, failure: ok ? undefined : failure };
}

/** `shown` is the smallest input that fails, or else one that passes. */
export async function checkCommand(
  given: Given | undefined,
  flags: CheckFlags,
  words: typeof cli,
): Promise<Finding & { shown: string }> {
  const { command, format = given?.format, runs, seed, timeout = 5 } = flags;
  const progress = new Progress(words);
  const crashes = new Map<string, Outcome>();
  const run = async (input: string, stage: Stage): Promise<Outcome> => {
    progress.show(stage);
    const seconds = stage.kind === "guessing" ? Math.min(timeout, GUESSING_SECONDS) : timeout;
    const reply = await runOnce(command, input, seconds).catch((error) => {
      throw new CannotRun(words.check.cannotStart(command[0] ?? "", reasonFor(error, words)));
    });
    if (reply.ending === "crashed") crashes.set(input, reply);
    return reply.ending === "endless" ? { ...reply, output: reply.output.slice(0, KEPT_OF_ENDLESS) } : reply;
  };
  const refuse = (refusal: Refusal): never => {
    if (refusal.kind === "bad-file") throw new RootwardError(refusal.error.problem, words.lang, refusal.error);
    throw refusal.kind ? new CannotRun(words.check.refusals[refusal.kind]) : refusal;
  };
  const found = await search(run, { format, file: given?.text, runs, seed, mostNodes: flags["max-nodes"] })
    .catch(refuse)
    .finally(() => progress.clear());
  const isOtherQuestion = found.isOtherQuestion && !flags.isProblemNamed;
  return { ...findingOf({ ...found, isOtherQuestion }, words, crashes.get(found.input)), shown: found.shown };
}

async function checkArrays(
  { text, format, labels }: Given,
  printed: string,
  flags: CheckFlags,
  words: typeof cli,
): Promise<Finding> {
  let found: TraceReport;
  try {
    found = checkTrace(text, format, flags.case ?? 1, printed);
  } catch (thrown) {
    const refusal = thrown as TraceRefusal;
    if (refusal.kind === "no-arrays") throw new CannotRun(words.check.noArrays(refusal.nodes));
    if (refusal.kind === "unknown-numbering") throw new CannotRun(arrayDoubts[words.lang].unknownNumbering);
    if (refusal.kind === "other-case") throw new CannotRun(arrayDoubts[words.lang].otherCase(refusal.case));
    throw refusal.kind === "answers-only" ? new CannotRun(words.check.answersOnly) : thrown;
  }
  const { divergence, agreed, arrays, strategy, suspects } = found;
  const finding = { runs: 1, agreement: words.check.arraysAgree(agreed) };
  if (found.answers && !found.answers.ok) return findingOf(found.answers, words);
  if (!divergence) return finding;
  const { move, difference } = divergence;
  const right = await load(text, { format, case: flags.case, ...strategy });
  right.seek(move);
  const label = (node: number): string => labels[node] ?? "";
  const cells = (arrays.at(-1)?.parents ?? []).map((parent, node) =>
    difference.kind === "out-of-range" && difference.node === node ? difference.value : label(parent),
  );
  const { mistakes } = WORDS[words.lang];
  const headline = joined(
    words.check.arrayDiffers(move, mistakes.difference(difference, move, label)),
    found.hasZeroRoots && mistakes.zeroRoots,
  );
  const expected = Array.from(right.snapshot().parent, label).join(" ");
  const state = { text, format, case: flags.case, move, printed };
  return { ...finding, failure: { headline, ending: "exited", expected, got: cells.join(" "), move, suspects, state } };
}

async function findingFor(
  path: string | undefined,
  flags: CheckFlags,
  words: typeof cli,
): Promise<Finding | undefined> {
  const textOf = async (bytes: Uint8Array): Promise<string> => (await readFile(bytes)).text;
  const read = async (bytes: Uint8Array): Promise<Given> => {
    const run = await load(bytes, { format: flags.format, case: flags.case, lang: words.lang });
    const labels = Array.from({ length: flags.trace ? run.inspector.facts.nodes : 0 }, (_, node) => run.label(node));
    return { text: await textOf(bytes), format: run.format, labels };
  };
  const given = path === undefined ? undefined : await readInput(path, words, read);
  if (path !== undefined && !given) return undefined;
  if (!given || flags.command.length) return checkCommand(given, flags, words);
  const printed = await readInput(flags.output ?? flags.trace, words, textOf);
  if (printed === undefined) return undefined;
  if (flags.trace) return checkArrays(given, printed, flags, words);
  return findingOf(checkOutputs(given.format, [given.text], [printed]), words);
}

export async function check(path: string | undefined, flags: CheckFlags, words: typeof cli): Promise<number> {
  const ways = [flags.command[0], flags.output, flags.trace].filter((way) => way !== undefined);
  try {
    if (ways.length !== 1 || (path === undefined && !flags.command.length))
      throw new CannotRun(`${words.check.usage} ${words.seeHelp}`);
    const finding = await findingFor(path, flags, words);
    return finding ? await report(finding, Boolean(flags.json), words) : CANNOT_RUN;
  } catch (thrown) {
    // The checker throws plain objects, for a later case of the file that cannot be played.
    const refusal = thrown as Partial<InputError>;
    const error = refusal.problem ? new RootwardError(refusal.problem, words.lang, refusal) : thrown;
    if (error instanceof RootwardError) complain(`${path}:${error.line}:${error.column}: ${error.message}`);
    else if (error instanceof CannotRun) complain(`rootward: ${error.message}`);
    else throw error;
    return CANNOT_RUN;
  }
}
