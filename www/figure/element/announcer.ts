import { sideSentence } from "../panels/forest/forest-panel.js";
import type { Player } from "../player/player.js";
import { sideName } from "../scene/headings.js";
import { lookSentence, mention, narration, plainText } from "../scene/narration.js";
import type { State } from "../scene/state.js";

/** What the user did last, which is what they are told of. */
export type Act = "step" | "look" | "pick";

/** What a screen reader is told. */
export function announcement(player: Player, state: State, compared: State | undefined, act: Act): string {
  const { looked, picks, words, move, focus } = state;
  if (act === "pick" && (picks.size || player.quiz?.question))
    return plainText(state, words.picked([...picks].map(mention).join(", ")));
  if (act !== "step" && looked) return plainText(state, lookSentence(state) ?? mention(looked.node));
  const sentences =
    compared && state.step
      ? [state, compared].map((side, index) => `${sideName(index)}: ${plainText(side, sideSentence(player, side))}`)
      : [plainText(state, narration(state))];
  return `${words.position(player.numberOf(move), player.numberOf(player.horizon))}. ${sentences.join(" ")} ${focus.caption ?? ""}`;
}
