import type { Area, NodeInfo } from "../../engine/types.js";
import { clamp, sequence } from "../../support/numbers.js";
import { type Footprint, labelsIn } from "../clearance.js";
import { at, distance, type Radii, round, type Size, type Spot } from "../geometry.js";
import { markStyle, radiiFor } from "../glyphs.js";
import { withLabelsWithin } from "../labels.js";
import { markerGlyphs } from "../markers.js";
import type { Motion } from "../motion.js";
import type { Scene, Stage } from "../scene.js";
import { box, group, path, type Shape, type Shapes } from "../shapes.js";
import type { State } from "../state.js";
import { axes, cornerOf, gutterOf, hasAxes } from "./axes.js";
import { type Bounds, boundsOf, LEGIBLE_SCALE, type Subject, type View } from "./camera.js";
import { boardNode } from "./node.js";
import type { Frame, Offer, Plane } from "./plane.js";
import { pointers } from "./pointers.js";
import { rasterOf } from "./raster.js";

const MOST_NODES = 1500;
/** Below this, pointers cannot be told apart and a click would be a guess. */
const PLAYABLE_SCALE = 14;

/** A board has about as many nodes across as down, with a gap as wide as a label between them. */
export const labelledForBoard = (state: State, [width]: Size): State =>
  withLabelsWithin(state, width / (1.6 * Math.sqrt(state.facts.nodes)));

/** What a camera needs to know to frame this position. */
export function subjectOf(state: State, [width, height]: Size, plane: Plane): Subject {
  const [gutterX, gutterY] = gutterOf(state, plane);
  const around = (nodes: number[]): Bounds | undefined =>
    nodes.length ? boundsOf(nodes.map(plane.spotOf), 1) : undefined;
  return {
    size: [Math.max(1, width - gutterX - 6), Math.max(1, height - gutterY - 6)],
    board: plane.bounds,
    action: around([...(state.route ?? plane.subject ?? state.operands), ...state.marked]),
    operands: around(state.operands),
    position: `${state.move} ${state.focus.done}`,
    isClimax: Boolean(state.route),
    isCloseUp: Boolean(state.route || plane.isCloseUp || state.marked.length),
    legible: plane.clearFrom ?? LEGIBLE_SCALE,
    hasCells: Boolean(plane.nodesTouch),
    readable:
      plane.closeScale ??
      Math.max(44, 2 * radiiFor(state, sequence(state.facts.nodes - 3, state.facts.nodes - 1), 12)[0] + 22),
  };
}

/** A plane, seen in a camera's view. */
export class BoardScene implements Scene {
  /** The pixel that the view is centred on. */
  readonly middle: Spot;
  /** While only pointers glide, the nodes need not be fetched and drawn again. */
  #last: { key: string; frame: Frame; nodes: Shape } | undefined;

  constructor(
    readonly stage: Stage,
    readonly plane: Plane,
    readonly view: View,
  ) {
    const [left, top] = gutterOf(stage.state, plane);
    this.middle = [(stage.size[0] + left) / 2, (stage.size[1] + top) / 2];
  }

  shapesAt(time: Motion): Shapes {
    const { plane } = this;
    const { frame, nodes } = this.#frameAt(time);
    const isLegible = frame.scale >= LEGIBLE_SCALE;
    const over = plane.over?.(frame);
    const numbers = hasAxes(frame.state, plane) && axes(frame, plane);
    const arrows = frame.scale >= PLAYABLE_SCALE ? pointers(frame, plane, () => labelsIn(over)) : undefined;
    // A label's width is an estimate, which a wide font exceeds.
    const obstacles = (): Footprint[] => [...labelsIn([nodes, over, numbers], 2), ...(arrows?.litHeads ?? [])];
    return [
      frame.isRaster && nodes,
      group(plane.under(frame)),
      group(arrows?.behind),
      !frame.isRaster && nodes,
      group([arrows?.inFront, this.#surround(frame), !isLegible && this.#target(frame), over]),
      group(numbers),
      // Stones leave no room between them for a marker.
      group(
        isLegible &&
          !plane.nodesTouch &&
          markerGlyphs(frame, time, plane.spotOf, frame.radii, obstacles, frame.toScreen),
      ),
    ];
  }

  /** The move that a click at this pixel would make. */
  offerAt(time: Motion, pixel: Spot): Offer | undefined {
    const view = this.#viewAt(time);
    const { frame } = this.#frameAt(time);
    return view.scale >= PLAYABLE_SCALE ? this.plane.offerAt?.(frame, this.#toBoard(view, pixel)) : undefined;
  }

  /** The point of the board under a pixel, if the board is too small there for a click to be sure of its move. */
  distantSpotAt(pixel: Spot): Spot | undefined {
    return this.view.scale < PLAYABLE_SCALE ? this.#toBoard(this.view, pixel) : undefined;
  }

  previewAt(time: Motion, offer: Offer): Shapes {
    return offer.preview(this.#frameAt(time).frame);
  }

  /** A camera that has far to go cuts, since everything in between would be a blur. */
  #viewAt(time: Motion): View {
    const to = this.view;
    const x = time.current("x") ?? to.x;
    const y = time.current("y") ?? to.y;
    const scale = time.current("scale") ?? to.scale;
    const isFar = distance([x, y], [to.x, to.y]) * Math.max(scale, to.scale) > 3 * this.stage.size[0];
    if (isFar || Math.abs(Math.log(to.scale / scale)) > 1.5) time.cut();
    return { x: time.value("x", to.x), y: time.value("y", to.y), scale: time.value("scale", to.scale) };
  }

  #toBoard({ x, y, scale }: View, [left, top]: Spot): Spot {
    return [x + (left - this.middle[0]) / scale, y + (top - this.middle[1]) / scale];
  }

  #areaIn(view: View): Area {
    const { state, size } = this.stage;
    const [across = Infinity, down = Infinity] = this.view.cutout ?? [];
    const [start, end] = [this.#toBoard(view, [0, 0]), this.#toBoard(view, size)];
    // A stone that lies wholly outside the cutout is not drawn.
    const left = Math.max(start[0], view.x - across / 2 + 0.51);
    const top = Math.max(start[1], view.y - down / 2 + 0.51);
    const right = Math.min(end[0], view.x + across / 2 - 0.51);
    const bottom = Math.min(end[1], view.y + down / 2 - 0.51);
    const [, , rows, columns] = state.facts.isWalled ? state.facts.extent : [0, 0, 2 ** 31, 2 ** 31];
    return [
      clamp(Math.floor(top), 1, rows),
      clamp(Math.floor(left), 1, columns),
      clamp(Math.ceil(bottom), 1, rows),
      clamp(Math.ceil(right), 1, columns),
    ];
  }

  #nodeSize(infos: NodeInfo[], scale: number): { radii: Radii; isLabelled: boolean } {
    const { radiusAt, nodesTouch } = this.plane;
    const radius = Math.max(radiusAt(scale), 3.5);
    const longestLabels = infos.slice(-40).map(({ node }) => node);
    const wide = radiiFor(this.stage.state, longestLabels, Math.max(radius, 9));
    const isLabelled = scale >= LEGIBLE_SCALE && (nodesTouch ? wide[0] <= radius + 3.5 : 2 * wide[0] + 5 <= scale);
    return { radii: isLabelled && !nodesTouch ? wide : [radius, radius], isLabelled };
  }

  #frameAt(time: Motion): { frame: Frame; nodes: Shape } {
    const view = this.#viewAt(time);
    const { x, y, scale } = view;
    // A graph is laid out again when an edge is added, and its vertices glide to their new places.
    const gliding = this.plane.nodes?.map((node) => time.spot(`node${node}`, this.plane.spotOf(node)));
    const key = `${x} ${y} ${scale} ${gliding}`;
    if (this.#last?.key === key && this.#last.frame.time === time) return this.#last;
    const { stage, plane, middle } = this;
    const { inspector, placed } = stage.state;
    const area = this.#areaIn(view);
    const isTooFar = scale < (plane.raster?.below ?? 0);
    const inView = plane.nodes
      ? inspector.describe(plane.nodes)
      : isTooFar
        ? undefined
        : inspector.within(area, MOST_NODES);
    const own = inView ? [...inView, ...inspector.describe(plane.outliers ?? [])] : [];
    const infos = placed ? own.map(placed.describe) : own;
    const { radii, isLabelled } = this.#nodeSize(infos, scale);
    const toScreen = ([left, top]: Spot): Spot => [middle[0] + (left - x) * scale, middle[1] + (top - y) * scale];
    const placeOf = (node: number): Spot => toScreen(gliding?.[node] ?? plane.spotOf(node));
    const frame = {
      ...stage,
      time,
      scale,
      area,
      infos,
      gutter: cornerOf(stage.state, plane, toScreen),
      isRaster: !inView,
      radii,
      isLabelled,
      toScreen,
      placeOf,
    };
    const resting = infos.filter(({ node }) => !plane.loose?.has(node));
    const nodes = frame.isRaster ? rasterOf(frame, plane) : group(resting.map((info) => boardNode(frame, info)));
    this.#last = { key, frame, nodes };
    return this.#last;
  }

  /** Covers what lies outside the view's cutout. */
  #surround({ theme, scale, size: [width, height] }: Frame): Shapes {
    const [across = Infinity, down = Infinity] = this.view.cutout ?? [];
    if (across === Infinity && down === Infinity) return undefined;
    const [x, y] = this.middle;
    const [reachX, reachY] = [Math.min((across * scale) / 2, width), Math.min((down * scale) / 2, height)];
    const hole = `M${at([x - reachX, y - reachY])}V${round(y + reachY)}H${round(x + reachX)}V${round(y - reachY)}Z`;
    return path(`M${-width} ${-height}H${2 * width}V${2 * height}H${-width}Z${hole}`, {
      role: "surround",
      fill: theme.panel,
    });
  }

  /** Far out, rings say where the current move and the marked nodes are. */
  #target({ state, theme, placeOf, isRaster }: Frame): Shapes {
    const [node] = state.operands;
    return [
      node !== undefined && box(placeOf(node), [13, 13], { stroke: theme.ink, strokeWidth: 2.5, dash: [5, 4] }),
      isRaster && state.marked.map((each) => box(placeOf(each), [9, 9], markStyle(theme))),
    ];
  }
}
