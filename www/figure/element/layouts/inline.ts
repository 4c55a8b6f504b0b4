import { html, nothing } from "lit-html";
import { CATALOG } from "../../catalog.js";
import type { Parts } from "../../panels/parts.js";
import { inEms } from "../../panels/picture.js";
import { stepButtons } from "../../panels/timeline/transport.js";
import { takesHands } from "../../panels/view.js";
import { SMALLEST_RADIUS } from "../../scene/forest/fit.js";
import { forestHeight } from "../../scene/forest/layout.js";
import { radiiFor } from "../../scene/glyphs.js";
import type { State } from "../../scene/state.js";
import { classes } from "../../support/classes.js";
import { clamp } from "../../support/numbers.js";
import { surveyOf } from "./survey.js";

/** For a range that is too long to survey, and for a second strategy. */
const ASSUMED_DEPTH = 6;
const MOST_HEIGHT = 380;
const MOST_BOARD_HEIGHT = 300;
const BOARD_ROW = 62;
const LEAST_PICTURE_WIDTH = 280;
/** A forest needs room for so many nodes side by side. */
const LEAST_ACROSS = 5;
/** In pixels, with the sentence, a question and the browser's own bars. */
const ROOM_FOR_CONTROLS = 290;
const LEAST_HEIGHT = 170;
const INDEX_HEIGHT = 250;
/** Over a listing the pictures are lower, so that a laptop's screen holds both. */
const MOST_HEIGHT_OVER_CODE = 270;
/** A mistake's board and its two forests share a row from this width. */
const WIDTH_FOR_THREE = 640;
/** With so few nodes, those two forests stand side by side even on a phone. */
const MOST_PAIRED = 16;
/** A figure of so few nodes keeps its pictures side by side, and low, even on a phone. */
const TINY = 4;
const TINY_HEIGHT_ON_PHONE = 176;

function boardHeight(state: State, width: number): number {
  const plane = CATALOG[state.run.format].plane?.(state, false, [width, MOST_BOARD_HEIGHT]);
  if (plane?.isLattice) return Math.min(30 + BOARD_ROW * (plane.bounds[3] - plane.bounds[1]), MOST_BOARD_HEIGHT);
  return state.facts.nodes <= TINY ? 170 : MOST_BOARD_HEIGHT;
}

/** A figure that has only one position is a plain picture with its sentence. */
function controls(parts: Parts): unknown {
  const { context, view } = parts;
  if (context.player.first === context.player.horizon && !view.isEditable) return nothing;
  return html`<div class="transport" part="controls">${stepButtons(context, {})}${parts.track()}</div>`;
}

/** No cards: pictures as tall as the range's tallest step needs, over the sentence and one row of controls. */
export function inlineLayout(parts: Parts): unknown {
  const { context, view } = parts;
  const { state, compared, width } = view;
  const { player } = context;
  const survey = surveyOf(player, state);
  const isTiny = state.facts.nodes <= TINY && !parts.has("index") && !parts.has("code");
  const sections = (["board", "index", "forest", "code", "moves"] as const).filter((panel) => parts.has(panel));
  const count = sections.length + Number(Boolean(compared));
  const isTrio = Boolean(compared) && parts.has("board") && parts.has("forest") && width >= WIDTH_FOR_THREE;
  // With long labels, a forest beside its board would have no room to be drawn as trees.
  const [reach] = radiiFor(state, [0, state.facts.nodes - 1], SMALLEST_RADIUS);
  const isLongLabelled = parts.has("forest") && !isTiny && !compared && width < 2 * LEAST_ACROSS * 2 * reach;
  const inRow = isTiny
    ? count
    : isLongLabelled
      ? 1
      : clamp(Math.floor(width / LEAST_PICTURE_WIDTH), isTrio ? 3 : 1, count);
  const isPaired = Boolean(compared?.run.mistake) && inRow === 1 && state.facts.nodes <= MOST_PAIRED;
  const share = width / (isPaired ? 2 : inRow);
  const depth =
    survey && (!compared || compared.run.mistake)
      ? Math.min(survey.depth + Number(Boolean(compared)), state.facts.nodes - 1)
      : Math.min(ASSUMED_DEPTH, state.facts.nodes - 1);
  // The page must not move under a reader who is building a tree.
  const reachable =
    state.run.strategy.link === "naive" ? state.facts.nodes - 1 : Math.floor(Math.log2(state.facts.nodes));
  const needs = [
    parts.has("forest") ? forestHeight(state, share, takesHands(view) ? Math.max(depth, reachable) : depth) : 0,
    parts.has("board") ? boardHeight(state, share) : 0,
    parts.has("index") ? INDEX_HEIGHT : 0,
  ];
  const isOverCode = parts.has("code") && inRow > 1 && inRow < count;
  const most = isTiny && width < 560 ? TINY_HEIGHT_ON_PHONE : isOverCode ? MOST_HEIGHT_OVER_CODE : MOST_HEIGHT;
  const height = Math.min(Math.max(...needs), most);
  // On a phone the pictures stack, so they share its screen with the controls, and the other panels follow.
  const isStacked = width < 2 * LEAST_PICTURE_WIDTH && !isTiny;
  const pictures =
    Number(parts.has("board")) +
    Number(parts.has("index")) +
    Number(parts.has("forest")) * (compared && !isPaired ? 2 : 1);
  const needed = isStacked
    ? `min(${inEms(height)}, (100svh - ${ROOM_FOR_CONTROLS}px) / ${pictures || 1})`
    : inEms(height);
  // What a reader will play has not been surveyed, so there the sentence has its usual lines.
  const longest = view.isEditable ? undefined : survey?.longest;
  const before = parts.moves();
  const after = [parts.costs(), parts.code(), parts.editor()];
  return html`${parts.banners()}<div class=${classes("stage", isTiny && "tiny", isLongLabelled && "long-labelled", isTrio && "trio", isPaired && "paired", isOverCode && "over-code")} .style=${`--needed:max(${needed}, ${inEms(Math.min(height, LEAST_HEIGHT))})`}>
      ${isStacked ? nothing : before}${parts.board()}${parts.index()}${parts.forests()}${isStacked ? nothing : after}
    </div>
    ${parts.array()}
    ${parts.narration(longest)}${controls(parts)}
    ${parts.quiz()}${view.isEditable ? [parts.playing(), parts.isAdjustable ? parts.strategies() : nothing] : nothing}
    ${isStacked ? html`<div class="stage">${before}${after}</div>` : nothing}`;
}
