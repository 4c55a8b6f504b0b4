import type { Color, GoStep } from "../../engine/types.js";
import type { Sentences } from "../../locales/sentences.js";
import { count, list } from "../../support/grammar.js";

/** A group that is captured or lifted. */
interface Fallen {
  color: Color;
  size: number;
  suicide: boolean;
}

interface Loss {
  root: string;
  from: number;
  to: number;
}

const other = (color: Color): Color => (color === "black" ? "white" : "black");
const player = (color: Color): string => (color === "black" ? "Black" : "White");
const side = (color: Color): string => (color === "black" ? "黑" : "白");

const groups = (amount: number, color: Color): string =>
  amount > 1 ? `${amount} ${color} groups` : `a ${color} group`;
const stonesOf = ({ color, size }: Fallen): string => count(size, `${color} stone`);
const captured = (fallen: Fallen): string =>
  `*${stonesOf(fallen)} ${fallen.size === 1 ? "is" : "are"} ${fallen.suicide ? "lost by suicide" : "captured"}.*`;
const leave = (fallen: Fallen): string =>
  `*${stonesOf(fallen)} ${fallen.size === 1 ? "leaves" : "leave"} the board${fallen.suicide ? " by suicide" : ""}.*`;

const capturedInChinese = ({ color, size, suicide }: Fallen): string =>
  `*${size} 颗${side(color)}子${suicide ? "自杀" : "被提"}。*`;
const leaveInChinese = ({ color, size, suicide }: Fallen): string =>
  `*${suicide ? "自杀" : "提子"}：${size} 颗${side(color)}子离开棋盘。*`;

const en = {
  intro: "Stones of one colour that touch are a group. Its root counts the stalks from its stones to empty points.",
  nextEvent: "Next capture",
  previousEvent: "Previous capture",
  toPlay: (color: Color) => `${player(color)} to play`,
  callouts: {
    last: (stalks: number): string => (stalks > 1 ? "the last stalks" : "the last stalk"),
    none: "no stalk left",
    captured: "captured",
    regrown: "stalks grow back",
    stalks: "stalks",
  },
  carries: "count",
  stalkHint: "A stalk runs to an empty point.",
  hints: {
    root: "A group is a tree. Its root counts the stalks.",
    pointer: "Each stone points at its parent.",
  },
  suicide: (color: Color, stones: number) => `*Suicide: ${count(stones, `${color} stone`)} lost.*`,
  stones: (black: string, white: string) => [`black ${black}`, `white ${white}`],
  liberties: (real: number, counted: number) =>
    ` Its group has ${count(counted, "stalk")}, to ${count(real, "empty point")}.`,
  moments: {
    place: (color: Color, stone: string, stalks: number) =>
      `${player(color)} plays stone ${stone}, which brings ${stalks ? `${count(stalks, "stalk")} of its own: one for each` : "no stalk, since there is no"} empty point beside it.`,
    lastLiberty: (color: Color, stone: string, stalks: number) =>
      `A ${other(color)} group has ${stalks > 1 ? `${stalks} stalks left, ${stalks > 2 ? "all" : "both"} to the same point` : "one stalk left"}. ${player(color)} plays stone ${stone} ${stalks > 1 ? "there" : "at its tip"}.`,
    alone: (stone: string, stalks: number) =>
      `Stone ${stone} touches no other, so it is a group of its own, with a count of ${stalks}.`,
    joins: (color: Color, stone: string, joined: number, stalks: number) =>
      `Stone ${stone} joins ${groups(joined, color)}. It cuts the stalks that reached its point and adds its own, which makes ${stalks}.`,
    takes(color: Color, stone: string, joined: number, losses: Loss[]) {
      const { root, from, to } = losses[0] as Loss;
      const lead = `Stone ${stone} ${joined ? `joins ${groups(joined, color)} and ` : ""}`;
      return losses.length > 1
        ? `${lead}cuts stalks from ${groups(losses.length, other(color))}, whose counts fall to ${list(losses.map((loss) => `${loss.to}`))}.`
        : `${lead}cuts ${count(from - to, "stalk")} from ${groups(1, other(color))}, so the count at its root, ${root}, falls from ${from} to ${to}.`;
    },
    capture: (fallen: Fallen) => `A count of 0 means that no empty point touches the group. ${captured(fallen)}`,
    lift: (fallen: Fallen, hasNeighbours: boolean) =>
      leave(fallen) + (hasNeighbours ? " The stones around the gap grow stalks to it again." : ""),
    setup: "The record then sets stones up or erases them, and the groups and their counts follow.",
  },
  steps: {
    place: ({ node, point, color, count: free, setup }, { n, mistake }) =>
      mistake === "reuse-node"
        ? `${player(color)} plays at (${point.join(", ")}), on the node ${n(node)}, whose count is now ${free}.`
        : `${player(color)} ${setup ? "sets up" : "plays"} stone ${n(node)} at (${point.join(", ")}), as a new node. Its count starts at ${free}, one for each empty point beside it.`,
    pass: ({ color }) => `${player(color)} passes.`,
    count: ({ node, stone, point, from, to }, { n }) =>
      `Stone ${n(stone)} ${to < from ? "loses" : "gets back"} its stalk to (${point.join(", ")}), so the count at the root, ${n(node)}, ${
        to < from ? "falls" : "rises"
      } from ${from} to ${to}.`,
    pool: ({ node, from, to }, { n }) =>
      `The two groups are now one, so their root, ${n(node)}, adds their counts: ${from} + ${to - from} = ${to}.`,
    capture: (step, { n }) =>
      `The count at the root, ${n(step.node)}, is 0, so no empty point touches its group. ${captured(step)}`,
    lift: (step) => `${leave(step)} The stones around the gap will get their stalks back.`,
    survive: ({ node, stone, count: left, captured: taken }, { n }) =>
      `${taken ? `*${count(taken, "stone")} captured.* ` : ""}Stone ${n(stone)} stays on the board, since the count at its root, ${n(node)}, is ${left}.`,
    erase: ({ size }) =>
      `The record erases ${count(size, "stone")}. A set cannot be split, so what is left of each group is built again.`,
  } satisfies Sentences<GoStep>,
};

const zh: typeof en = {
  intro: "相连的同色棋子是一块棋。每颗子向旁边的每个空点伸出一条气线，这块棋的根记下气线的总数。",
  nextEvent: "下一次提子",
  previousEvent: "上一次提子",
  toPlay: (color) => `轮到${side(color)}方`,
  callouts: { last: () => "最后一口气", none: "没有气了", captured: "被提", regrown: "气线长回来了", stalks: "条气线" },
  carries: "气线",
  stalkHint: "每条气线通向一个空点。",
  hints: { root: "一块棋是一棵树，最上面的根记着气线数。", pointer: "每颗子都指向自己的父节点。" },
  suicide: (color, stones) => `*自杀：失去 ${stones} 颗${side(color)}子。*`,
  stones: (black, white) => [`黑 ${black}`, `白 ${white}`],
  liberties: (real, counted) => `这块棋有 ${counted} 条气线，通向 ${real} 个空点。`,
  moments: {
    place: (color, stone, stalks) =>
      `${side(color)}方落下棋子 ${stone}。它旁边${stalks ? `有 ${stalks} 个空点，所以有 ${stalks} 条气线` : "没有空点，所以没有气线"}。`,
    lastLiberty: (color, stone, stalks) =>
      `一块${side(other(color))}棋只剩 ${stalks} 条气线，${stalks > 1 ? "而且都通向同" : "只通向"}一个点。${side(color)}方就把棋子 ${stone} 下在那里。`,
    alone: (stone, stalks) => `棋子 ${stone} 不挨着别的子，自成一块棋，有 ${stalks} 条气线。`,
    joins: (color, stone, joined, stalks) =>
      `棋子 ${stone} 连上了${joined > 1 ? ` ${joined} ` : "一"}块${side(color)}棋。通向这个点的气线断了，再加上它自己的，一共有 ${stalks} 条。`,
    takes(color, stone, joined, losses) {
      const { root, from, to } = losses[0] as Loss;
      const lead = `棋子 ${stone} ${joined ? `连上了${joined > 1 ? ` ${joined} ` : "一"}块${side(color)}棋，又` : ""}`;
      return losses.length > 1
        ? `${lead}截断了 ${losses.length} 块${side(other(color))}棋的气线，它们分别还剩 ${losses.map((loss) => loss.to).join("、")} 条。`
        : `${lead}截断了一块${side(other(color))}棋的 ${from - to} 条气线，那块棋的根 ${root} 上的数从 ${from} 减到 ${to}。`;
    },
    capture: (fallen) => `气线数为 0，说明这块棋旁边没有空点，也就是没有气了。${capturedInChinese(fallen)}`,
    lift: (fallen, hasNeighbours) => leaveInChinese(fallen) + (hasNeighbours ? "周围的棋子又向空出的点伸出气线。" : ""),
    setup: "接着棋谱摆上或拿掉了一些棋子，各块棋和它们的气线随之更新。",
  },
  steps: {
    place: ({ node, point, color, count, setup }, { n, mistake }) =>
      mistake === "reuse-node"
        ? `${side(color)}方在 (${point.join(", ")}) 落子，用的是节点 ${n(node)}，它的气线数现在是 ${count}。`
        : `${side(color)}方在 (${point.join(", ")}) ${setup ? "摆上" : "落下"}棋子 ${n(node)}，这是一个新节点。旁边每个空点算一条气线，共 ${count} 条。`,
    pass: ({ color }) => `${side(color)}方停一手。`,
    count: ({ node, stone, point, from, to }, { n }) =>
      `棋子 ${n(stone)} ${to < from ? "失去" : "恢复"}了通向 (${point.join(", ")}) 的气线，根 ${n(node)} 上的数从 ${from} ${to < from ? "减" : "增"}到 ${to}。`,
    pool: ({ node, from, to }, { n }) =>
      `两块棋连成了一块，根 ${n(node)} 把气线数相加：${from} + ${to - from} = ${to}。`,
    capture: (step, { n }) => `根 ${n(step.node)} 上的数是 0，这块棋旁边没有空点了。${capturedInChinese(step)}`,
    lift: (step) => `${leaveInChinese(step)}周围的棋子将恢复气线。`,
    survive: ({ node, stone, count, captured: taken }, { n }) =>
      `${taken ? `*提子 ${taken} 颗。*` : ""}棋子 ${n(stone)} 所在的棋（根为 ${n(node)}）有 ${count} 条气线，可以留在棋盘上。`,
    erase: ({ size }) => `棋谱拿掉了 ${size} 颗子。并查集不能拆分，所以剩下的棋块要重建。`,
  },
};

export const words = { en, zh };
