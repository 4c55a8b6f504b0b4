import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./prerequisites.js";
import { output } from "./shell.js";

/** The notices of the crates that are compiled into the wasm, in the form of those that Vite writes for packages. */
export function crateLicences() {
  const target = ["--locked", "--features", "rootward/wasm-full"];
  const edges = [
    "--package",
    "rootward",
    "--target",
    WASM_TARGET,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  ];
  const linked = new Set(output("cargo", "tree", ...target, ...edges)?.match(/^\S+ v\S+/gm));
  const metadata = output("cargo", "metadata", ...target, "--format-version", "1", "--filter-platform", WASM_TARGET);
  /** @type {{ name: string, version: string, license: string, manifest_path: string, source: string | null }[]} */
  const packages = JSON.parse(metadata ?? "").packages;
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => {
      const folder = dirname(manifest_path);
      const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
      // Where a crate offers a choice, the MIT licence is taken.
      const file = files.find((each) => /mit/i.test(each)) ?? files[0];
      return `\n## ${name} - ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
    })
    .join("");
}
