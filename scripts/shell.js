import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..");

/** @param {string} command */
const optionsFor = (command) => ({ cwd: root, shell: process.platform === "win32" && command === "npm" });

/**
 * Ends the script with a one-line remedy.
 * @param {string} remedy
 * @returns {never}
 */
export function fail(remedy) {
  console.error(remedy);
  process.exit(1);
}

/**
 * Runs a command in view, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 */
export function succeeds(command, ...args) {
  return spawnSync(command, args, { ...optionsFor(command), stdio: "inherit" }).status === 0;
}

/**
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  if (!succeeds(command, ...args)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, ...args) {
  const result = spawnSync(command, args, { ...optionsFor(command), encoding: "utf8", maxBuffer: 1 << 26 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * The arguments that make Node run an installed package's program, on any platform.
 * @param {string} name
 * @param {string} program
 * @returns {[string, string]}
 */
export function tool(name, program) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [process.execPath, join(folder, bin[program])];
}
