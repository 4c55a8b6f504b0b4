import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { needsExample, record } from "../../tracers/record.js";
import { withPlainLineBreaks } from "../../tracers/recording.js";
import { MismatchError } from "../../tracers/runner.js";
import { attributesFrom } from "../../www/figure/attributes.js";
import { RootwardError } from "../../www/figure/engine/errors.js";
import { load } from "../../www/figure/engine/load.js";
import type { Run } from "../../www/figure/engine/run.js";
import type { Format, Overview, ProgramLanguage } from "../../www/figure/engine/types.js";
import { type Frame, renderFrames } from "../../www/figure/export/frames.js";
import { toHtml } from "../../www/figure/export/html.js";
import { WORDS } from "../../www/figure/locales/index.js";
import { describeMismatch } from "../../www/figure/locales/mismatch.js";
import { endingSentence } from "../../www/figure/recording/sentences.js";
import { plainText } from "../../www/figure/scene/narration.js";
import { CANNOT_RUN, checkCommand } from "../check.js";
import { linkTo } from "../check-report.js";
import { readText } from "../input.js";
import type { cli } from "../locales/en.js";
import { CannotRun, complain, print, printJson, protectInputs, reasonFor, replaceFile } from "../output.js";
import { cppToolchain } from "./cpp.js";
import { pythonToolchain } from "./python.js";
import { paragraphsOf } from "./report.js";
import type { Setting, Toolchain } from "./toolchain.js";
import { Workspace } from "./workspace.js";

export interface RunFlags {
  format?: Format;
  forest?: string;
  method?: string;
  case?: number;
  timeout?: number;
  json?: boolean;
  output?: string;
  /** The files after the first. */
  moreFiles: string[];
}

const LANGUAGES: Record<string, [ProgramLanguage, (setting: Setting) => Toolchain]> = {
  ".py": ["python", pythonToolchain],
  ...Object.fromEntries([".cpp", ".cc", ".cxx"].map((type) => [type, ["cpp", cppToolchain]])),
};
const USUAL_SECONDS = 10;
const MAY_READ_INPUT =
  /\b(input|stdin|open\(0|os\.read|Solution|cin|scanf|getchar\w*|getc|fgets|fscanf|fread|getline|gets|read)\b/;

/** The smallest input on which the program fails, or else one that it passes, and what there is to say of that. */
async function searchFor(
  toolchain: Toolchain,
  flags: RunFlags,
  words: typeof cli,
): Promise<[input: string, news: string, mistakes?: string[]]> {
  const command = await toolchain.command();
  const { format, timeout } = flags;
  const { failure, agreement, shown } = await checkCommand(
    undefined,
    { command, format, timeout, isProblemNamed: true },
    words,
  );
  return [shown, failure?.headline ?? agreement, failure?.suspects.map(({ mistake }) => mistake)];
}

async function save(output: string, text: string, words: typeof cli): Promise<void> {
  const { lang } = words;
  const asPage = async (): Promise<string> => {
    const [still] = await renderFrames({ text, attributes: attributesFrom({}), lang, kind: "still" }, load);
    const tag = { input: text, layout: "full", style: "height: calc(100vh - 16px)" };
    return toHtml(readFileSync(join(__dirname, "rootward.js"), "utf8"), tag, (still as Frame).drawing, lang);
  };
  const content = extname(output).toLowerCase() === ".html" ? await asPage() : text;
  try {
    replaceFile(output, content);
  } catch (error) {
    throw new CannotRun(words.unwritable(reasonFor(error, words)));
  }
}

/** Throws if the program did not start, or has no forest or method of the name that was asked for. */
function checkOutcome(run: Run, overview: Overview, path: string, flags: RunFlags, words: typeof cli): void {
  const { program, forests } = overview;
  const { forest, method } = flags;
  if (program.ending === "refused") {
    const { text = "", line, module } = program.failure ?? {};
    if (!module) for (const each of text.trimEnd().split("\n")) complain(each);
    throw new CannotRun(
      `${path}${line ? `:${line}` : ""}: ${plainText(run, endingSentence(overview, WORDS[words.lang]) ?? "")}`,
    );
  }
  if (forest !== undefined && !forests.includes(forest))
    throw new CannotRun(words.run.noSuch("--forest", forest, forests));
  if (method !== undefined && method !== program.method)
    throw new CannotRun(words.run.noSuch("--method", method, program.methods));
}

async function runIn(workspace: Workspace, path: string, flags: RunFlags, words: typeof cli): Promise<number> {
  const { format, forest, method, output, timeout: seconds = USUAL_SECONDS } = flags;
  const [inputPath] = flags.moreFiles;
  const { lang } = words;
  const [language, toolchainFor] = LANGUAGES[extname(path).toLowerCase()] ?? [];
  if (!language || !toolchainFor) throw new CannotRun(`${words.run.usage} ${words.seeHelp}`);
  if (output !== undefined && !/\.(json|html)$/i.test(output))
    throw new CannotRun(words.render.badType(".json, .html"));
  if (output !== undefined) protectInputs(output, [path, inputPath], words);
  const source = await readText(path, words);
  if (source === undefined) return CANNOT_RUN;
  const toolchain = toolchainFor({ path, source: withPlainLineBreaks(source), seconds, workspace, words });
  const isSearch = format !== undefined && inputPath === undefined;
  const isSolution = needsExample({ language, source });
  if (isSearch && isSolution) throw new CannotRun(words.run.needsExample);
  const hasInput = inputPath !== undefined || (!process.stdin.isTTY && MAY_READ_INPUT.test(source));
  const given = async (): Promise<string | undefined> => (hasInput ? readText(inputPath, words) : "");
  const [input, news, mistakes] = isSearch ? await searchFor(toolchain, flags, words) : [await given()];
  if (input === undefined) return CANNOT_RUN;
  if (isSolution && language === "cpp" && !input.trim()) throw new CannotRun(words.run.needsExample);
  const order = { language, source, input, example: flags.case, method, forest, problem: format, mistakes };
  const { text, run } = await record(order, toolchain, lang);
  const overview = run.inspector.overview as Overview;
  checkOutcome(run, overview, path, flags, words);
  if (output !== undefined) await save(output, text, words);
  if (flags.json) {
    await printJson(run.inspector.programReport() ?? "");
  } else {
    const wayIn =
      output === undefined ? ((await linkTo({ text }, words)) ?? words.run.tooLong) : words.run.saved(output);
    await print(
      `${[news, ...paragraphsOf(run, overview, path, isSearch, words), wayIn].filter(Boolean).join("\n\n")}\n`,
    );
  }
  return Number(overview.wentWrong);
}

export async function runProgram(path = "", flags: RunFlags, words: typeof cli): Promise<number> {
  const workspace = new Workspace();
  try {
    return await runIn(workspace, path, flags, words);
  } catch (error) {
    const [input = "<stdin>"] = flags.moreFiles;
    if (error instanceof RootwardError) complain(`${input}:${error.line}:${error.column}: ${error.message}`);
    else if (error instanceof MismatchError) complain(`${input}: ${describeMismatch(error.mismatch, words.lang)}`);
    else if (error instanceof CannotRun) complain(`rootward: ${error.message}`);
    else throw error;
    return CANNOT_RUN;
  } finally {
    workspace.remove();
  }
}
