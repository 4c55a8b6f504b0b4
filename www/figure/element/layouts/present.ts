import { html, nothing } from "lit-html";
import type { Parts } from "../../panels/parts.js";
import { playback } from "../../panels/timeline/timeline-tools.js";
import { positionText, stepButtons } from "../../panels/timeline/transport.js";
import { PANELS, type PanelName } from "../../panels/view.js";
import { button } from "../../panels/widgets.js";
import { strategyName } from "../../scene/headings.js";

/** A button for each panel. The choice is written to `panels`. */
function panelPicker(parts: Parts): unknown {
  const { host, words } = parts.context;
  const toggle = (panel: PanelName): void =>
    host.setAttribute("panels", PANELS.filter((each) => parts.has(each) !== (each === panel)).join(" "));
  const offered = PANELS.filter((panel) => panel !== "index" || parts.has(panel));
  const isOnlyOne = parts.view.shown.length === 1;
  return html`<div class="segments" role="group" aria-label=${words.panelsShown}>${offered.map((panel) =>
    button(words.panels[panel], () => toggle(panel), {
      pressed: parts.has(panel),
      idle: isOnlyOne && parts.has(panel),
    }),
  )}</div>`;
}

function fullScreenButton({ context: { host, words } }: Parts): unknown {
  const isOn = host.matches(":fullscreen");
  const toggle = (): Promise<void> => (isOn ? document.exitFullscreen() : host.requestFullscreen());
  return document.fullscreenEnabled
    ? button(isOn ? words.leaveFullScreen : words.fullScreen, toggle, {}, isOn ? "fit" : "expand")
    : nothing;
}

/** The controls share the title's row, so that they cover nothing until the options are opened. */
function remote(parts: Parts): unknown {
  const { context } = parts;
  return html`<div class="transport remote" part="controls">
    ${stepButtons(context, { hasEnds: true })}
    <details><summary role="button">${context.words.options}</summary><div class="options">${panelPicker(parts)}${parts.strategies()}${playback(context)}<div class="tools">${parts.codeMenus()}</div></div></details>
    ${fullScreenButton(parts)}
  </div>`;
}

/** A slide: the move as its title, the chosen panels in large type, and controls that fade. */
export function presentLayout(parts: Parts): unknown {
  const { context, view } = parts;
  const { inspector, move } = view.state;
  return html`<div class="slide">
    <div class="main">
      <div class="title"><code>${inspector.listedMoves(move, move)[0]?.text}</code>${positionText(context)}${remote(parts)}</div>
      ${view.compared || !view.state.facts.hasStrategy ? nothing : html`<p class="strategy-name">${strategyName(view.state)}</p>`}
      ${parts.banners()}
      <div class="stage">${parts.moves()}${parts.board()}${parts.index()}${parts.forests()}${parts.costs()}${parts.editor()}</div>
      ${parts.array()}
    </div>
    ${parts.code()}
    <div class="words">${parts.narration()}${parts.quiz()}</div>
    ${parts.track()}
  </div>`;
}
