import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ParseArgsConfig, parseArgs } from "node:util";
import { explain } from "../www/figure/engine/errors.js";
import { instantiateFrom } from "../www/figure/engine/instance.js";
import { MISTAKE_NAMES } from "../www/figure/engine/mistakes.js";
import { checkOption, FORMATS, findBadOption } from "../www/figure/engine/options.js";
import type { BadOption } from "../www/figure/engine/problems.js";
import { firstLanguage } from "../www/figure/support/language.js";
import { COMMANDS, type Flags, SWITCHES } from "./commands.js";
import { BAD_INPUT, refuseUsage } from "./input.js";
import { cli as en } from "./locales/en.js";
import { cli as zh } from "./locales/zh.js";
import { CannotRun, complain, print, reasonFor } from "./output.js";

const RANGES: Record<string, [least: number, most: number]> = {
  port: [0, 65_535],
  width: [240, 4000],
  runs: [1, 1_000_000],
  seed: [0, 2 ** 32 - 1],
  "max-nodes": [2, 4_000_000],
  timeout: [0.01, 86_400],
};

const toNumber = (value: unknown): unknown => (/^\d+(\.\d+)?$/.test(String(value)) ? Number(value) : value);

function outOfRange(name: string, value: unknown): BadOption | undefined {
  const [least = 0, most = 0] = RANGES[name] ?? [];
  const isWhole = Number.isInteger(value) || (typeof value === "number" && !Number.isInteger(least));
  const fits = isWhole && Number(value) >= least && Number(value) <= most;
  return fits ? undefined : checkOption(name, value, [`${least} … ${most}`]);
}

const all = process.argv.slice(2);
const dashes = all.includes("--") ? all.indexOf("--") : all.length;
const valued = ["lang", ...Object.values(COMMANDS).flatMap(({ flags }) => flags)];
const options: ParseArgsConfig["options"] = {
  ...Object.fromEntries(valued.map((flag) => [flag, { type: "string" }])),
  ...Object.fromEntries(SWITCHES.map((flag) => [flag, { type: "boolean" }])),
  output: { type: "string", short: "o" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};
// Not strict, so that the complaints are ours and can be translated.
const { values, positionals } = parseArgs({ args: all.slice(0, dashes), options, strict: false });
const afterDashes = all.slice(dashes + 1);
const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const lang = firstLanguage(String(values.lang ?? (LC_ALL || LC_MESSAGES || LANG)));
const words = { en, zh }[lang];

async function main(): Promise<number> {
  const [name = "", ...files] = positionals;
  const refuse = (reason: string): number => {
    // PowerShell drops a bare `--`, and the program's own words then look like ours.
    const mayLackDashes = name === "check" && !afterDashes.length && files.length > 1;
    return refuseUsage(mayLackDashes ? `${reason} ${words.check.usage}` : reason, words);
  };

  if (values.help || values.version) {
    const listed = (names: string[]): string => names.join(", ").replace(/(.{36,}?,) /g, `$1\n${" ".repeat(17)}`);
    await print(`${values.help ? words.help(listed(FORMATS), listed(MISTAKE_NAMES)) : VERSION}\n`);
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) return refuse(words.badCommand(name, Object.keys(COMMANDS)));
  for (const [flag, value] of Object.entries(values)) {
    if (![...command.flags, "lang"].includes(flag))
      return refuse(words.badArgument(flag.length > 1 ? `--${flag}` : `-${flag}`));
    if (value === true && !SWITCHES.includes(flag)) return refuse(words.needsValue(`--${flag}`));
  }
  const missing = command.required?.find((flag) => values[flag] === undefined);
  if (missing) return refuse(words.needsValue(`--${missing}`));
  if (!command.takesCommand) files.push(...afterDashes);
  const extra = files[command.files ?? 0];
  if (extra !== undefined) return refuse(words.badArgument(extra));
  const flags: Record<string, unknown> = { ...values };
  for (const name of ["case", ...Object.keys(RANGES)]) flags[name] = toNumber(values[name]);
  const bad =
    findBadOption(flags) ??
    Object.keys(RANGES)
      .map((name) => outOfRange(name, flags[name]))
      .find(Boolean);
  if (bad) return refuse(explain({ ...bad, name: `--${bad.name}` }, lang));
  instantiateFrom(readFileSync(join(__dirname, "rootward.wasm")));
  return command.run(files[0], { ...flags, lang, command: afterDashes, moreFiles: files.slice(1) } as Flags, words);
}

main()
  .catch((error: NodeJS.ErrnoException) => {
    if (error instanceof CannotRun) complain(`rootward: ${error.message}`);
    else if (error.syscall === "write") complain(`rootward: ${words.unwritable(reasonFor(error, words))}`);
    else throw error;
    return BAD_INPUT;
  })
  .then((code) => {
    process.exitCode = code;
  });
