import { nothing } from "lit-html";
import type { NodeInfo } from "../engine/inspector.js";
import { type ForestLayout, layOutForest, type Placed } from "./forest-layout.js";
import {
  arrow,
  arrowGlyph,
  between,
  classes,
  distance,
  markerGlyphs,
  nodeGlyph,
  pointerClasses,
  tag,
  text,
} from "./glyphs.js";
import type { Spot } from "./motion.js";
import { Picture } from "./picture.js";
import { operandsOf, type Scene } from "./scene.js";

const LINE = 14;

const keyOf = ({ item }: Placed): string => item.kind + item.node;

/** The words above a root, from the bottom up, each with whether this step is about it. */
function rootLines(
  { step, words, run, presentation: { carries } }: Scene,
  { node, rank, size, height, carried }: NodeInfo,
): [string, boolean][] {
  const isRank = run.strategy.link === "rank";
  const change = (kinds: string[], name: string, value: number): [string, boolean] =>
    step && kinds.includes(step.kind) && "from" in step && step.node === node
      ? [`${name} ${step.from} → ${step.to}`, true]
      : [`${name} ${value}`, false];
  const weight = isRank ? change(["rank"], words.rank, rank) : change([], words.size, size);
  weight[1] ||= step?.kind === "compare" && run.strategy.link !== "naive" && (step.a === node || step.b === node);
  const lines = [weight];
  if (isRank && height !== rank) lines.unshift([`${words.height} ${height}`, false]);
  if (carries) lines.push(change(["count", "pool", "ahead"], words[carries], carried));
  return lines;
}

export class ForestPicture extends Picture {
  #layout: ForestLayout = { placed: [], radii: [0, 0] };
  #infos = new Map<number, NodeInfo>();
  #homes = new Map<number, Placed>();
  #lookedPin: number[] = [];

  protected get title(): string {
    return `${this.scene.words.panels.forest}. ${this.scene.words.pictureKeys}`;
  }

  protected arrange(): void {
    const { scene } = this;
    const { step, focus, run, looked } = scene;
    if (looked?.from !== this) this.#lookedPin = looked ? [looked.node] : [];
    const moved = step?.kind === "rewrite" ? [step.from] : [];
    const pins = [...scene.lit, ...moved, ...this.#lookedPin, ...focus.touched, ...operandsOf(scene)];
    const lines = Number(run.strategy.link === "rank") + (scene.presentation.carries ? 1 : 0);
    this.#layout = layOutForest(scene, [...new Set(pins)], this.width, this.height, 44 + LINE * lines);
    const nodes = this.#layout.placed.filter(({ item }) => item.kind === "node");
    this.#homes = new Map(nodes.map((placed) => [placed.item.node, placed]));
    this.#infos = new Map(scene.inspector.describe(this.#homes.keys()).map((info) => [info.node, info]));
  }

  protected paint(): unknown {
    const { scene, motion } = this;
    const { placed } = this.#layout;
    const radii = motion.spot("radii", this.#layout.radii);
    const [arrows, glyphs, labels]: [unknown[], unknown[], unknown[]] = [[], [], []];
    const shown = (entry: Placed): Spot => motion.spot(keyOf(entry), entry.spot);
    for (const entry of placed) {
      const { item, above } = entry;
      const [spot, info] = [shown(entry), this.#infos.get(item.node)];
      if (item.kind !== "node" || !info) {
        if (above) arrows.push(arrowGlyph(arrow(spot, shown(above), 0, radii, 3), "pointer folded"));
        glyphs.push(tag(spot, `+${item.count}`, "fold"));
        continue;
      }
      glyphs.push(nodeGlyph(scene, info, spot, radii));
      // The pointer that the step is about goes over the halos, which would hide its head.
      const pointer = this.#pointer(entry, info, spot, labels);
      if (info.node === scene.pointer) labels.unshift(pointer);
      else arrows.push(pointer);
      if (info.parent !== info.settledParent && above)
        arrows.push(arrowGlyph(arrow(spot, shown(above), 0, radii, 1), "ghost"));
      if (above) continue;
      for (const [index, [line, isLit]] of rootLines(scene, info).entries()) {
        labels.push(text([spot[0], spot[1] - radii[1] - 17 - LINE * index], line, classes("small", isLit && "strong")));
      }
    }
    const markers = markerGlyphs(scene, motion, (node) => this.#homes.get(node)?.spot, radii);
    return [arrows, glyphs, labels, markers];
  }

  /** A pointer's tip glides on its own, so it swings when the parent changes and grows out of a root that is linked. */
  #pointer(entry: Placed, info: NodeInfo, spot: Spot, labels: unknown[]): unknown {
    const { scene, motion } = this;
    const { node, parent, settledParent, offset } = info;
    const hasMoved = parent !== settledParent;
    const target = (hasMoved ? this.#homes.get(parent) : undefined) ?? entry.above ?? entry;
    const tip = motion.spot(`tip${node}`, target.spot);
    // Moved pointers bow outward, the longer the further, so they clear the nodes and each other. Under splitting, alternate ones take alternate sides.
    const isOdd = scene.run.strategy.compress === "splitting" && depthOf(entry) % 2 === 1;
    const side = entry.spot[0] < target.spot[0] - 1 !== isOdd ? -1 : 1;
    const length = distance(entry.spot, target.spot);
    const bow = Math.max(this.#layout.radii[0] + 8, length * Math.min(0.2 + length / 1100, 0.42));
    const bend = motion.value(`bend${node}`, hasMoved ? side * bow : 0);
    const shape = arrow(spot, tip, bend, this.#layout.radii, target.above ? 1 : 4);
    if (shape && parent !== node && scene.presentation.hasOffsets) {
      const sum = scene.step?.kind === "rewrite" && scene.step.node === node && scene.step.sum;
      const content = sum ? `${sum[0]} ${sum[1] < 0 ? "−" : "+"} ${Math.abs(sum[1])} → ${sum[2]}` : `${offset}`;
      labels.push(
        // Pointers crowd together at the parent, so a straight one wears its offset nearer the child.
        tag(
          between(spot, shape.middle, hasMoved ? 1 : 0.85),
          content,
          classes("offset", (node === scene.pointer || scene.trail.has(node)) && "lit"),
        ),
      );
    }
    return shape ? arrowGlyph(shape, pointerClasses(scene, info), info) : nothing;
  }

  get #roots(): NodeInfo[] {
    return [...this.#infos.values()].filter(({ node, parent }) => node === parent);
  }

  /** The sets that are not drawn: lone nodes, then other trees. */
  get folded(): [number, number] {
    const roots = this.#roots;
    const { lone = 0, sets = 0 } = this.scene?.focus ?? {};
    const drawnLone = roots.filter(({ size }) => size === 1).length;
    return [lone - drawnLone, sets - lone - (roots.length - drawnLone)];
  }

  /** A root in view whose rank is not its height, if the strategy uses ranks. */
  get overranked(): NodeInfo | undefined {
    return this.scene?.run.strategy.link === "rank"
      ? this.#roots.find(({ rank, height }) => rank !== height)
      : undefined;
  }
}

function depthOf({ above }: Placed): number {
  let depth = 0;
  for (let entry = above; entry; entry = entry.above) depth++;
  return depth;
}
