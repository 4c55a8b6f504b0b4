import type { SvgNode } from "../paint/svg-nodes.js";
import { nodesOf, toSvgString, written } from "../paint/svg-string.js";
import type { Frame } from "./frames.js";

/** A shorter element is no longer than a reference to it. */
const LEAST_SHARED = 70;

const childrenOf = ({ content }: SvgNode): SvgNode[] => (Array.isArray(content) ? content : []);

/** Most of a frame is the same as in the last, so each part that comes twice is defined once and then referred to. */
function share(frames: SvgNode[][]): { definitions: SvgNode[]; frames: SvgNode[][] } {
  const counts = new Map<string, number>();
  const count = (node: SvgNode): void => {
    const source = written(node);
    counts.set(source, (counts.get(source) ?? 0) + 1);
    if (counts.get(source) === 1) childrenOf(node).forEach(count);
  };
  frames.flat().forEach(count);
  const ids = new Map<string, string>();
  const definitions = [] as SvgNode[];
  const refer = (node: SvgNode): SvgNode => {
    const source = written(node);
    // A gradient's stops must be its own children.
    if (node.tag === "linearGradient") return node;
    const within = (): SvgNode => (Array.isArray(node.content) ? { ...node, content: node.content.map(refer) } : node);
    if (counts.get(source) === 1 || source.length < LEAST_SHARED) return within();
    if (!ids.has(source)) {
      const id = `s${ids.size.toString(36)}`;
      ids.set(source, id);
      definitions.push({ tag: "g", attributes: { id }, content: [within()] });
    }
    return { tag: "use", attributes: { href: `#${ids.get(source)}` } };
  };
  return { frames: frames.map((nodes) => nodes.map(refer)), definitions };
}

/** A flip book in SMIL, which plays in an `<img>`. A viewer that cannot play it shows the last frame. */
function toAnimatedSvg(sequence: Frame[]): string {
  const { definitions, frames } = share(sequence.map(({ drawing }) => nodesOf(drawing)));
  const total = sequence.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  let elapsed = 0;
  const leaves = frames.map((content, index): SvgNode => {
    const times = [elapsed, elapsed + (sequence[index]?.milliseconds ?? 0)];
    elapsed = times[1] as number;
    const keyTimes = [0, ...times].map((time) => Number((time / total).toFixed(5))).join(";");
    const attributes = {
      attributeName: "display",
      values: "none;inline;none",
      keyTimes,
      dur: `${total}ms`,
      calcMode: "discrete",
      repeatCount: "indefinite",
    };
    return {
      tag: "g",
      attributes: { display: index < frames.length - 1 ? "none" : undefined },
      content: [{ tag: "animate", attributes }, ...content],
    };
  });
  return toSvgString((sequence.at(-1) as Frame).drawing, [
    { tag: "defs", attributes: {}, content: definitions },
    ...leaves,
  ]);
}

export const toSvg = (sequence: Frame[]): string =>
  sequence.length > 1 ? toAnimatedSvg(sequence) : toSvgString((sequence[0] as Frame).drawing);
