// What stands under a recorded program's arrays: the way to a cell's last change, and the arrays that are not drawn.

import { html, nothing } from "lit-html";
import type { Context } from "../../panels/context.js";
import { button } from "../../panels/widgets.js";
import type { State } from "../../scene/state.js";
import { shownArrays } from "../arrays.js";
import { cellName } from "../notes.js";
import { recordedIn } from "../recorded.js";

function lastChanges({ player }: Context, state: State, node: number): unknown {
  const { inspector, move, focus, words } = state;
  return [undefined, ...shownArrays(state).map(({ index }) => index)].map((array) => {
    const place = inspector.programLastChange(array, node, move, focus.done);
    const cell = cellName(state, array, inspector.label(node, 12));
    const line = place && inspector.programFrame(...place)?.line;
    return button(words.program.changedAt(cell, line), () => player.jump(...(place ?? [0, 0])), { idle: !place });
  });
}

export function cellTools(context: Context, state: State): unknown {
  const { looked, words } = state;
  const { arrays } = recordedIn(state);
  const toggles = arrays.map((array) => {
    const toggle = (): void => {
      array.isShown = !array.isShown;
      context.owner.redraw();
    };
    return button(array.name, toggle, { pressed: array.isShown });
  });
  return html`<div class="cell-tools" part="cells">
    <div>${looked && !looked.isSecret ? lastChanges(context, state, looked.node) : words.program.pickCell}</div>
    ${arrays.length ? html`<div role="group" aria-label=${words.program.rows}>${words.program.rows}${toggles}</div>` : nothing}
  </div>`;
}
