import { html } from "lit-html";
import type { Parts } from "../../panels/parts.js";
import { positionText, stepButtons } from "../../panels/timeline/transport.js";
import { button } from "../../panels/widgets.js";

/** A first look: the board, the forest, one sentence and Play. One more button opens the full layout. */
export function introLayout(parts: Parts): unknown {
  const { context } = parts;
  const { host, words } = context;
  const showTools = (): void => {
    host.removeAttribute("panels");
    host.setAttribute("layout", "full");
  };
  return html`${parts.banners()}
    <div class="stage">${parts.board()}${parts.index()}${parts.forests()}${parts.editor()}</div>
    <div class="card dock">
      ${parts.quiz()}
      <div class="transport" part="controls">
        ${stepButtons(context, { namesPlay: true })}
        <div class="words">${parts.narration()}<div class="progress">${parts.track()}${positionText(context)}</div></div>
        ${button(words.showTools, showTools)}
      </div>
    </div>`;
}
