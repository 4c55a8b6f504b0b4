import type { ForestStep } from "../../engine/types.js";
import { assignment, call, cell } from "../notation.js";
import type { MomentSentences, Sentences, StepContext } from "../sentences.js";
import { added, modulo } from "../sums.js";

/** Why a find stops at a node. */
function isRoot(node: number, c: StepContext): string {
  if (c.terms.hasNegativeRoots) return `${cell(c, node)} 是负数（−${c.sizeOf(node)}，表示集合大小）`;
  return c.terms.book ? `${cell(c, node)} 就是 ${c.n(node)} 自己` : `${c.n(node)} 的父节点是它自己`;
}

export const moments: MomentSentences = {
  find({ start, root, moved }, before, c) {
    const { n } = c;
    const isSame = before?.root === root;
    const which = before ? (isSame ? "同一个" : "另一个") : "它的";
    const found =
      c.strategy.link === "quick-find"
        ? `${cell(c, start)} 里是${which}标号 ${n(root)}。`
        : start === root
          ? `${n(start)} ${isSame ? "正是那个" : before ? "自己就是另一个" : "自己就是"}根。`
          : `${n(start)} 向上走到${which}根 ${n(root)}${moved ? "，并顺便缩短了这条路" : ""}。`;
    if (!before) return found;
    const pair = `${n(before.start)} 与 ${n(start)}`;
    if (!isSame) return `${found}所以 ${pair} 还不连通。`;
    return `${found}所以 ${pair} ${c.loop > 1 ? "之间*已经有一条路*" : "已经在同一个集合里"}。`;
  },
  link: ({ node, to, offset }, c) =>
    `${assignment(c, node, to)}${c.n(node)} 原来是根，现在指向 ${c.n(to)}，两棵树合成了一棵。${offset === undefined ? "" : `新指针的偏移量是 ${offset}。`}`,
};

export const steps: Sentences<ForestStep> = {
  hop: ({ node, to, start, hops, sum }, c) => {
    const { n, strategy } = c;
    const tail = sum && node !== start ? `累计偏移量：${added(sum, c)}。` : sum ? `偏移量是 ${sum[2]}。` : "";
    if (strategy.compress === "halving" && hops % 2 === 0) {
      return `查找沿 ${n(node)} 的新指针跳到 ${n(to)}，一次两跳。被跳过的节点指针不变。${tail}`;
    }
    if (strategy.compress === "splitting") return `查找走到 ${n(node)} 原来的父节点 ${n(to)}（第 ${hops} 跳）。${tail}`;
    return node === start
      ? `要找 ${n(start)} 的根，先沿它的指针走到 ${n(to)}（第 1 跳）。${tail}`
      : `${n(node)} 不是根，继续向上走到 ${n(to)}（第 ${hops} 跳）。${tail}`;
  },
  root: ({ node, start, hops, offset }, c) =>
    hops
      ? `${isRoot(node, c)}，所以它是 ${c.n(start)} 的根，共走了 ${hops} 跳。${
          offset === undefined ? "" : `${c.n(start)} 到根的偏移量是 ${offset}。`
        }`
      : `${isRoot(node, c)}，它就是根。`,
  lookup: ({ node, root }, c) => `${cell(c, node)} 是 ${c.n(root)}，这就是它所在集合的标号。查找只需读一次。`,
  relabel: ({ node, from, to, sum }, c) =>
    `扫描到 ${cell(c, node)} 是 ${c.n(from)}，把它改成 ${c.n(to)}。${sum ? `偏移量随之改变：${added(sum, c)}。` : ""}`,
  scanned: ({ node, cells, relabelled }, { n }) =>
    `扫描结束，整个集合的标号都是 ${n(node)}。为了改 ${relabelled} 格，*读了 ${cells} 次*。`,
  rewrite: ({ node, from, to, sum }, c) =>
    assignment(c, node, to) +
    (c.strategy.compress === "full"
      ? `路径压缩：回溯时 ${c.n(node)} 不再指向 ${c.n(from)}，直接指向根 ${c.n(to)}。`
      : `经过时 ${c.n(node)} 不再指向 ${c.n(from)}，改为指向祖父节点 ${c.n(to)}。`) +
    (sum ? `偏移量加上被跳过的一段：${added(sum, c)}。` : ""),
  settle: ({ node, root, before, after }, { n }) =>
    `从 ${n(node)} 到根 ${n(root)} 的路变短了：之前 ${before} 跳，现在 ${after} 跳。`,
  compare: ({ a, b, weights, keep }, { n, strategy: { link, tie } }) => {
    const measure = link === "rank" ? "秩" : "大小";
    const which = tie === "first" ? "前者" : "后者";
    if (link === "quick-find")
      return `标号 ${n(a)} 与 ${n(b)} 不同。保留${which}，所以每个是 ${n(keep === a ? b : a)} 的格子都要改成 ${n(keep)}。`;
    return `根 ${n(a)} 与 ${n(b)} 不同，两棵树要合并。${
      link === "naive"
        ? `朴素合并总是让${which} ${n(keep)} 做根。`
        : weights[0] === weights[1]
          ? `两者的${measure}都是 ${weights[0]}，相等时让${which} ${n(keep)} 做根。`
          : `按${measure}合并：${n(keep)} 的${measure}更大（${Math.max(...weights)} 对 ${Math.min(...weights)}），继续做根。`
    }`;
  },
  link: ({ node, to, size, offset, reversed }, c) =>
    `${assignment(c, node, to)}${c.n(node)} 现在指向 ${c.n(to)}。只改这一处，就得到一个有 ${size} 个节点的集合。${
      offset === undefined
        ? ""
        : `新指针的偏移量是 ${offset}${reversed ? `：方向相反，所以取相反数${modulo(c)}` : ""}。`
    }`,
  rank: ({ node, from, to }, { n }) => `两个秩相等，树可能高出一层：${n(node)} 的秩从 ${from} 增加到 ${to}。`,
  together: ({ a, b, root }, c) =>
    `${c.n(a)} 与 ${c.n(b)} 的根都是 ${c.n(root)}，${
      c.opening.kind === "ask" && c.opening.operation === "same" ? "所以在同一个集合里" : "无需合并"
    }。`,
  apart: ({ a, b, roots }, c) =>
    `${c.n(a)} 的根是 ${c.n(roots[0])}，${c.n(b)} 的根是 ${c.n(roots[1])}，所以不在同一个集合里。`,
  ask: (step, c) => {
    const { operation, a, b } = step;
    const { n } = c;
    return (
      call(c, step) +
      {
        union: `合并 ${n(a)} 与 ${n(b)} 所在的集合。先找两个根。`,
        find: `${n(a)} 在哪个集合里？找到它的根就知道了。`,
        same: `${n(a)} 与 ${n(b)} 在同一个集合里吗？看它们的根是否相同。`,
      }[operation]
    );
  },
};
