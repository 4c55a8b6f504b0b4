import type { Verdict } from "../../engine/types.js";
import type { mistakes as english } from "../en/mistakes.js";

const about: typeof english.about = {
  "link-element": {
    name: "合并的是元素而不是它的根",
    why: "让一个节点指向别处，会覆盖它原有的指针。只有根没有指针可丢，所以合并必须连接根。",
    step: (a, b, isRoot) =>
      isRoot
        ? `${a} 自己被指向 ${b}。它恰好是根，所以没有损失。`
        : `${a} 自己被指向 ${b}。原来的指针被覆盖，*集合里的其余节点被丢下了。*`,
  },
  "compare-parents": {
    name: "比较父节点而不是根",
    why: "同一棵树里的两个节点，父节点可以不同。路径压缩只压平刚刚查找过的路径。",
    step: (a, b, holds) =>
      holds ? `${a} 与 ${b} 的父节点相同，程序认为它们连通。` : `${a} 与 ${b} 的父节点不同，程序认为它们不连通。`,
  },
  "link-before-check": {
    name: "先合并再判断",
    why: "合并之后两个根必然相同，于是每条边看上去都成环。",
    step: (a, b) => `这时才比较 ${a} 与 ${b} 的根。它们相同，程序认为成环。`,
  },
  "seen-before": {
    name: "把“两端都出现过”当成“连通”",
    why: "两个端点都连过边，仍然可能属于不同的连通块。",
    step: (a, b, holds) =>
      holds ? `${a} 与 ${b} 都出现过，程序认为成环。` : `${a} 与 ${b} 并非都出现过，程序把它们合并。`,
  },
  "rank-on-loser": {
    name: "把秩加在被挂下去的根上",
    why: "于是所有根的秩都是 0，每次合并都是平局，树会像没有秩一样长成链。",
    step: (a, b) => `增加的是 ${a} 的秩，它再也不会被读到。根 ${b} 的秩没有变。`,
  },
  "reversed-weights": {
    name: "把大树挂到小树下面",
    why: "比较写反之后，每次合并都让较大的树下沉一层。",
    step: (a, b) => `${b} 是较重的根，但比较写反了，留下做根的是 ${a}。`,
  },
  "no-write-back": {
    name: "找到根却不写回",
    why: "少了赋值，路径永远不会被压缩，每次查找都要重走全程。",
    step: (a, b) => `查找返回了 ${b}，却没有存下来，${a} 离根还是那么远。`,
  },
  "small-array": {
    name: "n² 个点只开了 n 格",
    why: "n 是棋盘的边长，这个数组只装得下第一行。",
    step: (a) => `数组里没有 ${a} 的位置。*程序中止。*`,
  },
  "wrong-index": {
    name: "每行少算一个点",
    why: "行宽写成 n − 1 后，每行最后一个点与下一行第一个点共用一个节点。",
    step: (a, b) => `行宽少了一，点 ${a} 被算成了节点 ${b}。`,
  },
  "wrong-player": {
    name: "奇偶弄反",
    why: "从 1 数起，奇数手是玩家 1 画的。",
    step: (_a, _b, isFirst) => `这一手是${isFirst ? "奇" : "偶"}数手，程序却*判给了玩家 ${isFirst ? 2 : 1}。*`,
  },
  "no-stop": {
    name: "分出胜负后还在继续",
    why: "第一个环出现时游戏就结束了，后面的环不能覆盖这个答案。",
    step: (a, b) => `${a} 到 ${b} 的边成环。程序记下这一手，却*没有停止。*`,
  },
  "no-reset": {
    name: "沿用上一组数据的森林",
    why: "每组数据都要重新初始化父节点，否则一开始就带着上一组留下的集合。",
    step: () => "父节点没有重新初始化。",
  },
  "suicide-first": {
    name: "先判自杀再提子",
    why: "应当先提掉对方的棋块，把空点还回来，然后才能判断己方棋块。",
    step: (a, b) => `${a} 所在棋块的伪气为 0，又被先判断，于是*对方的棋块逃过一劫*（根为 ${b}）。`,
  },
  "reuse-node": {
    name: "同一点再次落子时沿用旧节点",
    why: "被提掉的子，其节点还留着旧的指针和伪气，所以每颗子都需要新节点。",
    step: (a, b) => `这一点以前落过子，程序沿用了旧节点 ${a}，它的父节点是 ${b}。`,
  },
  "count-at-node": {
    name: "把气还给棋子而不是它的根",
    why: "只有根上的伪气会被读取，加在别处的气就丢了。",
    step: (a, _b, isRoot) =>
      isRoot ? `这口气加在 ${a} 自己身上，它恰好是根。` : `这口气加在 ${a} 自己身上，*它的根并不知道。*`,
  },
  "stale-offset": {
    name: "先改指针再累加权值",
    why: "指针改过之后，父节点就是根，它的权值是 0。必须先加上原父节点的权值。",
    step: (a, b) => `${a} 现在指向 ${b}。它加上的是根的权值 0，*跳过的那些权值丢了。*`,
  },
  "negative-mod": {
    name: "对负数取模",
    why: "在 C、C++ 和 Java 中，负数取余的结果是负数。应当先加上模数。",
    step: (a, b) => `${a} 的权值减去 ${b} 的权值是负数，余数也是负数，与任何说法都不相等：*假话。*`,
  },
};

function outcome([right, wrong]: Verdict[], [answer, theirs]: string[]): string {
  if (wrong === "crash") return "它越界访问数组，随即中止。";
  if (right === "cycle") return wrong === "cycle" ? "它判错了胜者。" : "它漏掉了这条边围成的环。";
  if (wrong === "cycle") return "明明没有环，它却认为成环。";
  if (right === "lie" || wrong === "lie") return right === "lie" ? "它把假话当成了真话。" : "它把真话当成了假话。";
  if (right === "reply") return `它回答 ${theirs}，而答案是 ${answer}。`;
  return `它此时的结果是 ${theirs}，应为 ${answer}。`;
}

/** `unit` is what follows the number of a move. */
export const mistakesWith = (unit: string): typeof english => ({
  about,
  difference(found, move, n) {
    switch (found.kind) {
      case "apart":
        return found.since < move
          ? `${n(found.a)} 与 ${n(found.b)} ${found.since ? `在第 ${found.since} ${unit}` : "一开始"}就已连通，它的数组却把两者分开了。`
          : `这一${unit}使 ${n(found.a)} 与 ${n(found.b)} 连通，它的数组里两者却仍然分开。`;
      case "together":
        return `${n(found.a)} 与 ${n(found.b)} 从未连通，它的数组却把两者放进了同一个集合。`;
      case "outcome":
        return outcome(found.verdicts, found.answers);
      case "offset":
        return `${n(found.node)} 到根的权值是 ${found.values[1]}，应为 ${found.values[0]}。`;
      case "carried":
        return `根 ${n(found.node)} 上的计数是 ${found.values[1]}，应为 ${found.values[0]}。`;
      case "pointer":
        return `${n(found.node)} 的父节点是 ${n(found.parents[1])}，应为 ${n(found.parents[0])}。`;
      case "plays-on":
        return "游戏到此结束，它却还在继续。";
      case "cycle":
        return `它的指针绕成了环：${[...found.nodes.slice(0, 8).map(n), ...(found.nodes.length > 8 ? ["…"] : []), n(found.nodes[0] as number)].join(" → ")}，在这里查找永远不会结束。`;
      case "out-of-range":
        return `${n(found.node)} 的父节点是 ${found.value}，没有这个节点。`;
    }
  },
  label: "错误",
  none: "不加错误",
  sides: ["正确", "有错"],
  goesWrong: "有了这个错误，程序出错于",
  place: (move) => (move ? `第 ${move} ${unit}` : "一开始"),
  after: (move) => (move ? `第 ${move} ${unit}之后` : "开始时"),
  otherCase: (right, theirs) => `不过它把 ${right} 输出成了 ${theirs}，评测机可能因大小写判错。`,
  zeroRoots: "这里把 0 当作根的标记。如果你的根应当指向自己，那就是数组没有初始化。",
  colon: "：",
  unexposed: "这组输入暴露不出这个错误。",
  printsWrongly: (got, expected) =>
    got ? `它输出 ${got}，而答案是 ${expected}。` : `它没有输出，而答案是 ${expected}。`,
  sameAnswer: "这一次它的答案碰巧是对的。",
  hops: (wrong, right) => `它的答案是对的，但共走了 ${wrong} 跳，正确的程序是 ${right} 跳。`,
  showSmallest: "换成能暴露它的最小输入",
  over: (move) => `已在第 ${move} ${unit}结束。`,
});
