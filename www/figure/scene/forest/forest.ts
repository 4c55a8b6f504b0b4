import type { NodeInfo } from "../../engine/types.js";
import { sequence } from "../../support/numbers.js";
import { arrow, arrowGlyph, ghostStyle, hasSwung, pointerArrow, pointerStyle } from "../arrows.js";
import { BADGE_PITCH, BADGE_RADIUS, badge, badgePlate } from "../badge.js";
import { beatsOf } from "../beats.js";
import { dot, type Footprint, labelsIn, pill } from "../clearance.js";
import { alongCurve, distance, type Radii, type Spot } from "../geometry.js";
import { foldTag, litTag, nodeGlyph, RING_ROOM, tag, tagRadii } from "../glyphs.js";
import { markerGlyphs } from "../markers.js";
import { Motion } from "../motion.js";
import type { Scene, Stage } from "../scene.js";
import { group, path, type Shapes } from "../shapes.js";
import { placeCallouts } from "./callouts.js";
import { type ClimbFrame, climbAt } from "./climb.js";
import { forestHints } from "./hints.js";
import { type ForestLayout, layOutLabelled, type Placed } from "./layout.js";
import { type Pointer, pointersOf } from "./pointers.js";
import { rootLabel, showsWeights } from "./root-label.js";
import { splitMarks } from "./split.js";

/** How much is left to see of a captured tree. */
const FADED = 0.33;

const shownAt = (time: Motion, { item, spot }: Placed): Spot => time.spot(item.kind + item.node, spot);

function dotsAlong({ from, to, bend }: Omit<Pointer, "info">): Footprint[] {
  const count = Math.ceil(distance(from.spot, to.spot) / 10);
  return sequence(1, count - 1).map((index) => dot(alongCurve(from.spot, to.spot, bend, index / count), 2));
}

export class ForestScene implements Scene {
  readonly #stage: Stage;
  readonly #layout: ForestLayout;
  readonly #homes: Map<number, Placed>;
  readonly #infos: Map<number, NodeInfo>;
  readonly #pointers: Pointer[];
  /** The nodes and the words of the picture at rest. */
  readonly #obstacles: Footprint[];
  readonly #callouts: ReturnType<typeof placeCallouts>;
  readonly #hints: Shapes;
  readonly #split: Shapes;

  /** `pinned` nodes are shown, besides those that the step is about. */
  constructor(given: Stage, pinned: number[] = []) {
    const { step, moment, focus, highlight, operands, disputed, marked, hasHints } = given.state;
    const moved = step?.kind === "rewrite" && !moment ? [step.from] : [];
    const ofMove = [...focus.touched, ...operands, ...disputed];
    const lit = [...highlight.nodes, ...(highlight.named ?? []), ...(highlight.roots ?? [])];
    const pins = [...new Set([...lit, ...moved, ...pinned, ...marked, ...ofMove])];
    const { state, layout } = layOutLabelled(given.state, pins, [...lit, ...ofMove], given.size);
    const stage = { ...given, state };
    const { placed, radii, shelf } = layout;
    this.#stage = stage;
    this.#layout = layout;
    this.#homes = new Map(placed.filter(({ item }) => item.kind === "node").map((entry) => [entry.item.node, entry]));
    const infos = state.forest.describe([...this.#homes.keys(), ...shelf.spots.keys()]);
    this.#infos = new Map(infos.map((info) => [info.node, info]));
    const still = new Motion();
    this.#obstacles = [
      ...placed.map(({ item, spot }) => pill(spot, item.kind === "node" ? radii : tagRadii(`+${item.count}`))),
      ...[...shelf.spots.values()].map((spot) => pill(spot, shelf.radii)),
      ...labelsIn(this.#rootLabels(({ spot }) => spot, radii)),
      ...labelsIn(
        infos.map((info) => this.#badge(still, info)),
        4,
      ),
    ];
    this.#pointers = pointersOf(stage, layout, this.#homes, infos, this.#obstacles);
    this.#split = splitMarks(stage, layout, this.#homes, this.#obstacles);
    const offsets = this.#pointers.map((pointer) => this.#pointer(still, pointer, radii).offset);
    const taken = [
      ...this.#obstacles,
      ...labelsIn([offsets, this.#split], 4),
      ...this.#pointers.flatMap(dotsAlong),
      ...placed.flatMap((from) => (from.above ? dotsAlong({ from, to: from.above, bend: 0 }) : [])),
    ];
    const before = taken.length;
    this.#callouts = placeCallouts(stage, this.#homes, radii, taken);
    this.#obstacles.push(...taken.slice(before));
    this.#hints = hasHints && forestHints(stage, layout, taken);
  }

  shapesAt(time: Motion): Shapes {
    const stage = this.#stage;
    const { placed, shelf } = this.#layout;
    const [width, height] = stage.size;
    const spotOf = (entry: Placed): Spot => shownAt(time, entry);
    const radii = time.spot("radii", this.#layout.radii);
    const climb = climbAt(stage, time, this.#homes, spotOf, radii);
    const pointers = this.#pointers.map((pointer) => this.#pointer(time, pointer, radii, climb));
    const offsets = pointers.map(({ offset }) => offset);
    const nodes = [...this.#infos.values()].map((info) => {
      const glyph = nodeGlyph(stage, info, this.#spotOf(time, info), this.#radiiOf(time, info));
      return { info, glyph, badge: this.#badge(time, info) };
    });
    const obstacles = (): Footprint[] => [
      ...this.#obstacles,
      ...labelsIn(offsets),
      ...pointers.flatMap(({ litHead }) => litHead ?? []),
    ];

    // A captured tree is drawn apart from the rest, so that it fades as one.
    const { set } = stage.state.highlight;
    const isLeaving = ({ root }: NodeInfo): boolean => set !== undefined && (root ?? set) === set;
    const layersOf = (leaving: boolean): Shapes => {
      const ownPointers = pointers.filter(({ info }) => isLeaving(info) === leaving);
      const ownNodes = nodes.filter(({ info }) => isLeaving(info) === leaving);
      return [
        group(ownPointers.map(({ behind }) => behind)),
        !leaving && group(placed.map((entry) => entry.item.kind !== "node" && this.#fold(time, entry, radii))),
        group(ownNodes.map(({ glyph }) => glyph)),
        group(ownPointers.map(({ inFront }) => inFront)),
        group(ownNodes.map(({ badge }) => badge)),
      ];
    };
    return [
      placed.length > 0 &&
        shelf.height > 0 &&
        path(`M14 ${height - shelf.height}H${width - 14}`, { stroke: stage.theme.border }),
      group(time.fading("climb", climb.light)),
      group(time.fading("split", this.#split)),
      layersOf(false),
      group(time.fading("leaving", set !== undefined && group(layersOf(true), { opacity: this.#presence(time, set) }))),
      shelf.rest && tag(stage.theme, shelf.rest.spot, `+${shelf.rest.count}`, foldTag),
      offsets,
      this.#rootLabels(spotOf, radii),
      group([this.#callouts(time, spotOf), time.fading("hints", this.#hints)]),
      markerGlyphs(stage, time, (node) => this.#homes.get(node)?.spot, radii, obstacles),
    ];
  }

  #presence(time: Motion, root: number): number {
    const { state } = this.#stage;
    return time.value(`presence${root}`, state.moment?.kind === "lift" ? FADED : 1, 1, beatsOf(state).cause);
  }

  /** A node keeps its key on and off the shelf, and so glides from one to the other. */
  #spotOf(time: Motion, { node }: NodeInfo): Spot {
    return time.spot(`node${node}`, this.#homes.get(node)?.spot ?? (this.#layout.shelf.spots.get(node) as Spot));
  }

  #radiiOf(time: Motion, { node }: NodeInfo): Radii {
    return time.spot(`radii${node}`, this.#homes.has(node) ? this.#layout.radii : this.#layout.shelf.radii);
  }

  /** It stands over a tree's root, and on the shelf, where rows are close, at the shoulder. */
  #badge(time: Motion, info: NodeInfo): Shapes {
    const { state, theme } = this.#stage;
    const { node, parent } = info;
    const own = state.presentation.badgesOf?.(state, info);
    if (own ? !own.length : !state.badges.length || parent !== node) return undefined;
    const [x, y] = this.#spotOf(time, info);
    const [across, down] = this.#radiiOf(time, info);
    // A node that is no root has one only while its value is the subject.
    if (parent !== node) {
      const [home, above] = [node, parent].map((each) => this.#homes.get(each)?.spot[0] ?? 0) as Spot;
      const side = above > home + across ? -1 : 1;
      const spot: Spot = [x + side * (across + 6), y];
      return own?.map(({ name, value }) => badgePlate(theme, node, spot, `${name} ${value}`, true, side));
    }
    const isTree = this.#homes.has(node);
    const [dx, dy] = time.spot(`badge${node}`, isTree ? [0, -RING_ROOM - BADGE_RADIUS] : [across + 4, 2]);
    const spotAt = (index: number): Spot => [x + dx, y - down + dy - index * BADGE_PITCH];
    if (!own) return badge(this.#stage, time, info, spotAt(0), { showsChange: isTree });
    return own.map(
      ({ name, value, isSubject }, index) =>
        (isTree || !index) && badgePlate(theme, node, spotAt(index), isTree ? `${name} ${value}` : value, isSubject),
    );
  }

  #rootLabels(spotOf: (entry: Placed) => Spot, radii: Radii): Shapes {
    return this.#layout.placed.map((entry) => {
      const info = this.#infos.get(entry.item.node);
      return !entry.above && info && rootLabel(this.#stage, info, spotOf(entry), radii);
    });
  }

  #fold(time: Motion, entry: Placed, radii: Radii): Shapes {
    const { theme } = this.#stage;
    const spot = shownAt(time, entry);
    const shape = entry.above && arrow(spot, shownAt(time, entry.above), 0, radii, 3);
    return [
      arrowGlyph(shape, { role: "pointer folded", color: theme.pointer, dash: [1, 4] }),
      tag(theme, spot, `+${entry.item.count}`, foldTag),
    ];
  }

  /** A pointer's tip glides on its own, so it swings when the parent changes and grows out of a root that is linked. */
  #pointer(time: Motion, { info, from, to, bend, tag: offset }: Pointer, radii: Radii, climb?: ClimbFrame) {
    const stage = this.#stage;
    const { state, theme } = stage;
    const { node, parent } = info;
    // In a moment, a pointer swings once the climb is over.
    const beat = hasSwung(state, info) ? beatsOf(state).effect : undefined;
    const spot = shownAt(time, from);
    const tip = time.spot(`tip${node}`, to.spot, to.spot, beat);
    const shownBend = time.value(`bend${node}`, bend, bend, beat);
    const shape = pointerArrow(state, info, spot, tip, shownBend, radii);
    const glyph = arrowGlyph(shape, pointerStyle(stage, info, radii, climb?.hasReached(node)), info);
    const ghost = beat && from.above && arrow(spot, shownAt(time, from.above), 0, radii, 4);
    const isLit = node === state.highlight.pointer;
    // A short pointer has to end inside its parent's ring, which would hide its head.
    const isInFront = isLit || state.marked.includes(parent);
    const style =
      isLit || state.trail.has(node)
        ? { ...litTag(theme), role: "offset lit" }
        : { role: "offset", plate: { stroke: theme.pointer } };
    const [x, y] = alongCurve(spot, tip, shownBend, 0.5);
    const shift = offset && time.spot(`offset${node}`, offset.shift);
    return {
      info,
      behind: [ghost && arrowGlyph(ghost, ghostStyle(theme)), !isInFront && glyph],
      inFront: isInFront && glyph,
      offset: shape && offset && shift && tag(theme, [x + shift[0], y + shift[1]], offset.content, style),
      litHead: isLit ? shape?.point : undefined,
    };
  }

  get #roots(): NodeInfo[] {
    return [...this.#infos.values()].filter(({ node, parent }) => node === parent);
  }

  /** How many sets are not drawn. */
  get hidden(): { lone: number; trees: number } {
    const roots = this.#roots;
    const { lone, sets } = this.#stage.state.focus;
    const drawnLone = roots.filter(({ size }) => size === 1).length;
    return { lone: lone - drawnLone, trees: sets - lone - (roots.length - drawnLone) };
  }

  /** A root in view whose rank is above its height, if the strategy uses ranks and the picture shows them. */
  get overranked(): NodeInfo | undefined {
    const { state } = this.#stage;
    return state.run.strategy.link === "rank" && showsWeights(state)
      ? this.#roots.find(({ rank, height }) => rank > height)
      : undefined;
  }
}
