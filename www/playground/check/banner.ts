import { html, nothing } from "lit-html";
import type { Run } from "rootward";
import type { Suspect } from "../../figure/engine/types.js";
import type { Words } from "../../figure/locales/index.js";
import type { playground } from "../locales/en.js";
import type { Result } from "./judging.js";

export interface BannerActions {
  goTo(move: number): void;
  play(suspect: Suspect): void;
  again(): void;
  close(): void;
}

export function wrongMoveOf(result: Result): number | undefined {
  if ("arrays" in result) return result.arrays.divergence?.move;
  return result.answers.ok ? undefined : result.answers.move;
}

export function checkBanner(
  result: Result,
  run: Run,
  actions: BannerActions,
  words: typeof playground,
  { mistakes }: Words,
): unknown {
  const { check } = words;
  const move = wrongMoveOf(result);
  const tools = html`<div class="row"><button @click=${actions.again}>${check.again}</button><button @click=${actions.close}>${words.close}</button></div>`;
  const { suspects } = "arrays" in result ? result.arrays : result.answers;
  if (move === undefined) {
    const news = "arrays" in result ? check.arraysAgree(result.arrays.agreed) : check.agrees;
    const answers = "arrays" in result ? result.arrays.answers : result.answers;
    const caution = answers ? answers.otherCase && mistakes.otherCase(...answers.otherCase) : check.answersUnread;
    return html`<div class="good"><div><p class="finding">${news} ${caution}</p><p>${check.tryMore}</p></div>${tools}</div>`;
  }
  const place = html`<button class="place" @click=${() => actions.goTo(move)}>${mistakes.place(move)}</button>`;
  const divergence = "arrays" in result ? result.arrays.divergence : undefined;
  const finding = divergence
    ? [
        check.goesWrong,
        place,
        mistakes.colon,
        mistakes.difference(divergence.difference, move, (node) => run.inspector.label(node, 20)),
      ]
    : "answers" in result && [
        check.wrongLine(result.answers.line, result.answers.words[1], result.answers.words[0]),
        place,
        check.period,
      ];
  const suspect = (each: Suspect): unknown =>
    html` <button @click=${() => actions.play(each)}>${mistakes.about[each.mistake].name}</button>`;
  const [only] = suspects.length === 1 ? suspects : [];
  return html`<div><div>
    <p class="finding">${finding}</p>
    <p>${suspects.length ? [check.likely(suspects.length), suspects.map(suspect)] : check.unnamed} ${"arrays" in result && result.arrays.hasZeroRoots ? mistakes.zeroRoots : nothing} <span class="why">${only ? mistakes.about[only.mistake].why : nothing}</span></p>
  </div>${tools}</div>`;
}
