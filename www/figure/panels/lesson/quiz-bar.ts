import { html, nothing } from "lit-html";
import { isYesOrNo, type Quiz, takesMany } from "../../player/quiz.js";
import { mention } from "../../scene/narration.js";
import type { State } from "../../scene/state.js";
import type { Context } from "../context.js";
import { richText } from "../narration/rich-text.js";
import { button } from "../widgets.js";

function verdictSentence({ verdict }: Quiz, { words }: Context): string {
  if (!verdict) return "";
  const { question, right, isScored } = verdict;
  const answer = isYesOrNo(question)
    ? question.answer[0]
      ? words.yes
      : words.no
    : question.answer.map(mention).join(", ");
  const mark = right ? `✓ ${words.right}` : `✕ ${words.wrong(answer || words.none)}`;
  return isScored ? mark : `${mark} ${words.notScored}`;
}

/** A button for each node that could be the answer, with where it points. */
function choiceButtons(
  { question, picks }: Quiz,
  { inspector }: State,
  pick: (node: number) => void,
  areDrawn: boolean,
): unknown {
  const buttons = inspector.describe(question?.choices ?? []).map(({ node, parent }) => {
    const label =
      inspector.label(node) +
      (question?.topic === "root" || question?.topic === "rewrites" ? ` → ${inspector.label(parent)}` : "");
    return button(label, () => pick(node), { pressed: question && takesMany(question) ? picks.has(node) : undefined });
  });
  return html`<div class=${areDrawn ? "keyboard-choices" : "choices"}>${buttons}</div>`;
}

/** Choices that `areDrawn` are picked in the pictures, and their buttons show only for the keyboard. */
export function quizBar(
  quiz: Quiz,
  state: State,
  context: Context,
  pick: (node: number) => void,
  areDrawn: boolean,
): unknown {
  const { words, player } = context;
  const { question, verdict } = quiz;
  const asked = question && words.questions[question.topic](mention(question.about[0]), mention(question.about[1]));
  const answer = (label: string, picks: number[], key?: string): unknown =>
    button(label, () => player.answer(picks), { className: "primary", key });
  const controls = (): unknown => {
    if (!question) return nothing;
    if (isYesOrNo(question)) return [answer(words.yes, [1], "Y"), answer(words.no, [0], "N")];
    const choices = choiceButtons(quiz, state, pick, areDrawn);
    if (takesMany(question)) return [choices, answer(words.check, [...quiz.picks])];
    return [choices, areDrawn ? html`<span>${words.pickOne}</span>` : nothing];
  };
  return html`<div class="quiz ${question ? "asking" : ""}" part="quiz">
    <div class="asked ${areDrawn ? "" : "with-choices"}">
      <p tabindex="-1" aria-live="polite">${asked ? richText(state, asked) : verdict ? nothing : words.quizWaiting}</p>
      ${controls()}
    </div>
    <p aria-live="polite" class=${verdict?.right ? "right" : "wrong"}>${richText(state, verdictSentence(quiz, context))}</p>
    <b class="score">${words.quizScore(quiz.right, quiz.asked)}</b>
  </div>`;
}
