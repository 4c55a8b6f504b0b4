import { UnionFindElement } from "./element/element.js";

export type { Captured, Color, Format, Point, Step } from "../build/wasm/rootward.js";
export type { OpenOptions } from "./element/source.js";
export { RootwardError, type Warning } from "./engine/errors.js";
export { load } from "./engine/load.js";
export type { Game, Input, Language, LoadOptions, Strategy } from "./engine/options.js";
export type { MoveResult, Run, Snapshot, Steps } from "./engine/run.js";
export { type Example, type ExampleName, examples } from "./examples/index.js";
export { UnionFindElement };

declare global {
  interface HTMLElementTagNameMap {
    "union-find": UnionFindElement;
  }
}

if (globalThis.customElements && !customElements.get("union-find")) {
  customElements.define("union-find", UnionFindElement);
}
