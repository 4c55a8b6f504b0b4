import type { Color } from "../../../build/wasm/rootward.js";
import { added, modulo } from "../sums.js";
import type { StepContext, StepSentences } from "../types.js";

const side = (color: Color): string => (color === "black" ? "黑" : "白");

function meaning(a: number, b: number, difference: number, { n, format }: StepContext): string {
  if (format === "parity") return `第 ${n(a)} 位之后到第 ${n(b)} 位有${difference ? "奇" : "偶"}数个 1`;
  if (difference === 0) return `${n(a)} 与 ${n(b)} 是同类`;
  return difference === 1 ? `${n(a)} 吃 ${n(b)}` : `${n(b)} 吃 ${n(a)}`;
}

export const steps: StepSentences = {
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
  root: ({ node, start, hops, offset }, { n }) =>
    hops
      ? `${n(node)} 指向自己，所以它是 ${n(start)} 的根，共走了 ${hops} 跳。${
          offset === undefined ? "" : `${n(start)} 到根的偏移量是 ${offset}。`
        }`
      : `${n(node)} 指向自己，它就是根。`,
  rewrite: ({ node, from, to, sum }, c) =>
    (c.strategy.compress === "full"
      ? `路径压缩：回溯时 ${c.n(node)} 不再指向 ${c.n(from)}，直接指向根 ${c.n(to)}。`
      : `经过时 ${c.n(node)} 不再指向 ${c.n(from)}，改为指向祖父节点 ${c.n(to)}。`) +
    (sum ? `偏移量加上被跳过的一段：${added(sum, c)}。` : ""),
  settle: ({ node, root, before, after }, { n }) =>
    `树变矮了。从 ${n(node)} 到根 ${n(root)}：之前 ${before} 跳，现在 ${after} 跳。`,
  compare: ({ a, b, weights, keep }, { n, strategy: { link, tie } }) => {
    const [measure, which] = [link === "rank" ? "秩" : "大小", tie === "first" ? "前者" : "后者"];
    return `根 ${n(a)} 与 ${n(b)} 不同，两棵树要合并。${
      link === "naive"
        ? `朴素合并总是让${which} ${n(keep)} 做根。`
        : weights[0] === weights[1]
          ? `两者的${measure}都是 ${weights[0]}，相等时让${which} ${n(keep)} 做根。`
          : `按${measure}合并：${n(keep)} 的${measure}更大（${Math.max(...weights)} 对 ${Math.min(...weights)}），继续做根。`
    }`;
  },
  link: ({ node, to, size, offset, reversed }, c) =>
    `${c.n(node)} 现在指向 ${c.n(to)}。只写一次，就得到一个有 ${size} 个节点的集合。${
      offset === undefined ? "" : `指针带上偏移量 ${offset}${reversed ? `：方向相反，所以取相反数${modulo(c)}` : ""}。`
    }`,
  rank: ({ node, from, to }, { n }) => `两个秩相等，树可能高出一层：${n(node)} 的秩从 ${from} 增加到 ${to}。`,
  together: ({ a, b, root }, { n, opening }) =>
    `${n(a)} 与 ${n(b)} 的根都是 ${n(root)}，${
      opening.kind === "ask" && opening.operation === "same" ? "所以在同一个集合里" : "无需合并"
    }。`,
  apart: ({ a, b, roots }, { n, format }) =>
    `${n(a)} 的根是 ${n(roots[0])}，${n(b)} 的根是 ${n(roots[1])}，所以不在同一${format === "galaxy" ? "列：输出 -1" : "个集合里"}。`,

  edge: ({ a, b, player }, { n }) => `玩家 ${player} 从 ${n(a)} 到 ${n(b)} 画一条边。两端是否已经连通？`,
  cycle: ({ a, b, root, player }, { n, loop, move }) =>
    `${n(a)} 与 ${n(b)} 的根都是 ${n(root)}，所以这条边围成了一个 ${loop} 条边的环。*玩家 ${player} 在第 ${move} 手获胜。*`,

  place: ({ node, point, color, count, setup }, { n }) =>
    `${side(color)}方在 (${point.join(", ")}) ${setup ? "摆上" : "落下"} ${n(node)}，这是一个新节点。旁边每个空点算一口伪气，共 ${count} 口。`,
  pass: ({ color }) => `${side(color)}方停一手。`,
  count: ({ node, stone, point, from, to }, { n }) =>
    `${n(stone)} 旁边的 (${point.join(", ")}) ${to < from ? "被占" : "空了出来"}，根 ${n(node)} 的伪气从 ${from} ${to < from ? "减" : "增"}到 ${to}。`,
  pool: ({ node, from, to }, { n }) => `根 ${n(node)} 现在代表两块棋，伪气相加：${from} + ${to - from} = ${to}。`,
  capture: ({ node, color, size, suicide }, { n }) =>
    `根 ${n(node)} 的伪气为 0，这块棋没有气了：*${size} 颗${side(color)}子${suicide ? "自杀" : "被提"}。*`,
  lift: ({ color, size, suicide }) =>
    `*${suicide ? "自杀" : "提子"}：${size} 颗${side(color)}子离开棋盘。*空出的点还给旁边的棋子。`,
  survive: ({ node, stone, count, captured }, { n }) =>
    `${captured ? `*提子 ${captured} 颗。*` : ""}${n(stone)} 所在的棋块（根为 ${n(node)}）有 ${count} 口伪气，可以留在棋盘上。`,
  erase: ({ size }) => `摆棋时拿掉了 ${size} 颗子。并查集不能拆分，所以剩下的棋块要重建。`,

  ask: ({ operation, a, b }, { n, format }) =>
    format === "galaxy"
      ? operation === "union"
        ? `把 ${n(a)} 所在的列接到 ${n(b)} 所在的列后面。先找两个根。`
        : `${n(a)} 与 ${n(b)} 之间有几艘战舰？先找两个根。`
      : {
          union: `合并 ${n(a)} 与 ${n(b)} 所在的集合。先找两个根。`,
          find: `${n(a)} 在哪个集合里？根就是集合的名字。`,
          same: `${n(a)} 与 ${n(b)} 在同一个集合里吗？看它们的根是否相同。`,
        }[operation],

  weigh: ({ a, b }, { n, amount }) => `剩下最轻的边连接 ${n(a)} 与 ${n(b)}，权值为 ${amount}。两端是否已经连通？`,
  take: ({ a, b }, { n, amount, score }) =>
    `${n(a)} 到 ${n(b)} 的边不会成环，选入。加上 ${amount}，*总权值为 ${score}。*`,
  skip: ({ a, b, root }, { n, loop }) =>
    `${n(a)} 与 ${n(b)} 的根都是 ${n(root)}，这条边会围成一个 ${loop} 条边的环，*跳过。*`,

  claim: ({ a, b, claimed }, c) => `这句话说 ${meaning(a, b, claimed, c)}，即偏移量为 ${claimed}。先找两个根来检验。`,
  stranger: ({ id }) => `没有编号为 ${id} 的动物，*这是假话。*`,
  derive: ({ a, b, roots, offsets, claimed, gap }, c) =>
    `${c.n(a)} 与 ${c.n(b)} 还没有关系，这句话成立。根 ${c.n(roots[0])} 到根 ${c.n(roots[1])} 的偏移量，等于这句话的值减去前者的偏移量，再加上后者的：${claimed} − ${offsets[0]} + ${offsets[1]} = ${gap}${modulo(c)}。`,
  agree: ({ a, b, root, offsets, claimed }, c) =>
    `两条路径都通向 ${c.n(root)}，由 ${offsets[0]} − ${offsets[1]} = ${claimed}${modulo(c)} 可知 ${meaning(a, b, claimed, c)}。*这句话成立。*`,
  contradiction: ({ a, b, root, offsets, claimed, implied }, c) =>
    `两条路径都通向 ${c.n(root)}，由 ${offsets[0]} − ${offsets[1]} = ${implied}${modulo(c)} 可知 ${meaning(a, b, implied, c)}，而这句话却说 ${meaning(a, b, claimed, c)}：*矛盾。*`,
  queue: ({ a, b, length, ahead, gap }, { n }) =>
    `根 ${n(a)} 前面将有 ${length} + ${ahead[0]} 艘，根 ${n(b)} 前面有 ${ahead[1]} 艘，所以 ${n(a)} 在 ${n(b)} 之后第 ${gap} 位。`,
  ahead: ({ node, from, to }, { n }) => `根 ${n(node)} 不在队首，所以记下它前面的战舰数：从 ${from} 变为 ${to}。`,
  distance: ({ a, b, root, offsets, between }, { n }) =>
    `${n(a)} 与 ${n(b)} 到根 ${n(root)} 的偏移量是 ${offsets[0]} 和 ${offsets[1]}，*中间有 ${between} 艘战舰。*`,
};
