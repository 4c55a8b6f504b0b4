import { html } from "lit-html";
import type { Step } from "../../build/wasm/rootward.js";
import type { NodeInfo } from "../engine/inspector.js";
import type { StepContext } from "../locales/types.js";
import type { Scene } from "./scene.js";

// A sentence names a node as {index} and stresses words as *words*. Labels are users' text,
// so they go in last, as text, and are never parsed.
export const mention = (node: number): string => `{${node}}`;

export function plainText({ inspector }: Scene, sentence: string): string {
  return sentence.replaceAll("*", "").replace(/\{(\d+)\}/g, (_, node) => inspector.label(Number(node)));
}

export function richText({ inspector, lit }: Scene, sentence: string): unknown[] {
  return sentence.split(/\{(\d+)\}|\*(.*?)\*/).map((part, index) => {
    if (index % 3 === 0 || part === undefined) return part;
    if (index % 3 === 2) return html`<strong>${part}</strong>`;
    return html`<b class=${lit.includes(Number(part)) ? "lit" : ""}>${inspector.label(Number(part))}</b>`;
  });
}

export function stepSentence(scene: Scene): string {
  const { run, words, focus, move, inspector, step } = scene;
  if (!step || !focus.opening) return words.intro[run.game];
  const context: StepContext = {
    n: mention,
    format: run.format,
    strategy: run.strategy,
    move,
    opening: focus.opening,
    loop: scene.loop?.length ?? 0,
    amount: inspector.engine.amount(move - 1) ?? "",
    score: focus.score[0] ?? "",
  };
  return (words.steps[step.kind] as (step: Step, context: StepContext) => string)(step, context);
}

/** The step's sentence, and after the last move the result. */
export function narration(scene: Scene): string {
  const isEnd = scene.move > 0 && scene.move === scene.facts.listed && scene.isMoveDone;
  const result = isEnd && scene.presentation.result?.(scene);
  return result ? `${stepSentence(scene)} ${result}` : stepSentence(scene);
}

/** The looked-at node's path, depth and set, and in Go its liberties. */
export function lookSentence({ looked, words, inspector }: Scene): string | undefined {
  if (!looked || looked.isSecret) return undefined;
  const { node, path, info } = looked;
  if (info.root < 0) return words.gone(mention(node));
  const names = (nodes: Uint32Array): string[] => [...nodes].map(mention);
  const way = path.length > 9 ? [...names(path.subarray(0, 4)), "…", ...names(path.subarray(-3))] : names(path);
  const liberties = info.color ? words.liberties(inspector.liberties(info.root).length, info.carried) : "";
  return words.looked(mention(node), way.join(" → "), path.length - 1, info.size) + liberties;
}

export function rankSentence({ words }: Scene, root: NodeInfo | undefined): string | undefined {
  return root && words.rankIsNotHeight(mention(root.node), root.rank, root.height);
}
