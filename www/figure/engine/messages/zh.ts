import { number } from "../../support/grammar.js";
import { type Countable, type Messages, sentenceFor } from "../problems.js";
import type { Field, Foreign, Limit } from "../types.js";

const fields: Record<Field, string> = {
  side: "棋盘的边长",
  nodes: "节点数",
  length: "序列长度",
  moves: "操作数",
  cases: "数据组数",
  row: "行号",
  column: "列号",
  direction: " D（向下）或 R（向右）",
  command: " union、find 或 same",
  name: "节点名",
  span: "递增的范围，如 1..16 或 A..H",
  node: "节点编号",
  operation: "操作码",
  weight: "边权，如 7 或 -0.25（整数最多 19 位，小数最多 18 位）",
  order: " M（合并）或 C（询问）",
  ship: "战舰编号",
  position: "位置",
  parity: " even 或 odd",
  point: "两个字母的坐标，如 pd",
  "board-size": " 1 到 52 的棋盘大小",
  bit: " 0 或 1",
  parent: "父节点",
  queries: "询问数",
  symbol: "交叉点的符号（如 X、O、句点或数字）",
};

const limits: Record<Limit, (maximum: string) => string> = {
  bytes: () => "输入超过了 128 MiB 的上限。",
  nodes: (maximum) => `超过了 ${maximum} 个节点的上限。`,
  moves: (maximum) => `超过了每组 ${maximum} 次操作的上限。`,
  coordinate: (maximum) => `这个数超过了上限 ${maximum}。`,
  hops: (maximum) =>
    `查找一遍遍爬同一条长链，到这里已超过 ${maximum} 跳的上限。改用路径压缩（compress=full）或按秩合并（link=rank）即可跑完。`,
  reads: (maximum) =>
    `quick-find 每次合并都要扫描整个数组，到这里已超过 ${maximum} 次读取的上限。改用按秩合并（link=rank）即可跑完。`,
  "set-up": (maximum) => `这局棋摆放或重建的点超过了 ${maximum} 个的上限。`,
  "file-set-up": (maximum) => `这个文件的各局棋摆放或重建的点合计超过了 ${maximum} 个的上限。请只选一局。`,
  cases: (maximum) => `超过了 ${maximum} 组数据的上限。`,
  memory: () => "剩余内存不足以打开这段输入，请先关闭其他较大的输入。",
  writes: (maximum) => `运行到这里已超过 ${maximum} 次写入的上限。`,
};

const foreign: Record<Foreign, string> = {
  program:
    "这看起来是程序的源代码。请粘贴程序读入的数据，或者其中对 union 和 find 的调用。想找出程序的错误，请用演示页的“帮我找错”或“rootward check”。",
  list: "这是一串数字，不符合任何格式。如果它是父节点数组，请在前面加上“parent =”。",
  "array-table": "这看起来是书上印的父节点数组。请去掉下标那一行，并在各项前面写上“parent =”。",
  operations:
    "这些行以字母开头，像是 Rootward 不认识的操作。请改写成 union、find 或 same。如果这些字母是顶点，请指定格式。",
  drawing: "这看起来是 Graphviz 或 Mermaid。请只留下边，每行一条，如“a b”。",
  "adjacency-list": "这看起来是邻接表：第 i 行列出顶点 i 的邻居。Rootward 把每一行读作一条边，请改写成边的列表。",
  page: "这看起来是网页或文章，不是一份输入。“rootward convert 页面 -o 输出”可以把其中的图转成图片。",
  dimacs: "这看起来是 DIMACS 文件。去掉每行开头的字母，首行只留两个数量，就能按带权边读入。",
};

const tallies: Record<Countable, (actual: number) => string> = {
  cycle: (actual) => (actual ? `整个过程只有 ${actual} 次成环` : "整个过程没有成环"),
  capture: (actual) => (actual ? `整个过程只有 ${actual} 次提子` : "整个过程没有提子"),
  compression: (actual) => (actual ? `只有 ${actual} 次查找改动了指针` : "没有哪次查找改动过指针"),
  "longest-find": () => "没有哪次查找走过指针",
  move: (actual) => `一共只有 ${actual} 次操作`,
  step: (actual) => `这次操作只有 ${actual} 步`,
};

const unit = (field: Field): string => (field === "cases" ? "组数据" : field === "queries" ? "个询问" : "次操作");

export const messages: Messages = {
  empty: () => "输入为空。",
  "not-unicode": () => "这个文件不是 UTF-8 或 UTF-16，而且无法确定它的编码。请把它另存为 UTF-8。",
  "unknown-format": ({ found }) => `以“${found}”开头的这段输入不符合任何格式。请检查开头的数量，或指定格式。`,
  ambiguous: ({ formats }) =>
    formats.length > 1
      ? `这段输入符合多种格式：${formats.join("、")}。请选择一种。`
      : `这段输入只符合 ${formats}，但也可能只是巧合。请确认选它，或指定你想要的格式来查看错误。`,
  expected: ({ expected, found }) => `这里应为${fields[expected]}，却是“${found}”。`,
  "out-of-range": ({ expected, found, low, high }) =>
    `${fields[expected]}应在 ${low} 到 ${high} 之间，却是 ${found}。${
      found === "0" && low === 1
        ? "这里的编号从 1 开始，而不是 0。"
        : low === 0 && found === `${high + 1}`
          ? "这里的编号从 0 开始，而不是 1。"
          : ""
    }`,
  "cut-short": ({ expected }) => `这里还应有${fields[expected]}，但这一行已经结束。`,
  extra: ({ found }) => `这一行应已结束，却多出了“${found}”。`,
  "too-many": ({ expected, declared }) => `开头写的是 ${number(declared)} ${unit(expected)}，这里却还有更多内容。`,
  limit: ({ limit, maximum }) => limits[limit](number(maximum)),
  "no-such-case": ({ cases }) => `没有这一组：输入共有 ${number(cases)} 组数据。`,
  "off-board": ({ point, size }) => `(${point.join(", ")}) 在 ${size.join(" × ")} 的棋盘之外。`,
  "not-neighbours": ({ from, to }) => `(${from.join(", ")}) 与 (${to.join(", ")}) 不相邻。一条边只能横向或纵向走一格。`,
  occupied: ({ point }) => `(${point.join(", ")}) 上已经有棋子。`,
  "game-over": () => "已经结束了。先后退，即可从那里继续。",
  "out-of-order": () => "边按权值从小到大处理，下一条不能比上一条更轻。",
  "no-game": () => "没有找到 SGF 棋谱，棋谱应以“(;”开头。",
  "no-diagram": () => "应为每行以“$$”开头的棋图，但没有找到。",
  "repeated-number": ({ number: move }) => `第 ${move} 手在这张棋图里出现了两次。`,
  "diagram-full": () => "一张棋图至多写十手，每个交叉点只能写一颗子。",
  "not-go": ({ found }) => `这是其他棋类的棋谱（GM[${found}]），围棋是 GM[1]。`,
  "unclosed-quote": () => "这个引号没有闭合。",
  unopened: ({ found }) => `这个“${found}”没有对应的左括号。`,
  foreign: ({ kind }) => foreign[kind],
  "rows-of": ({ width }) =>
    `这看起来是每行 ${width} 个数，不符合尝试过的任何格式。一条边是两个顶点，可以再加一个权值。`,
  "unknown-name": ({ found }) =>
    `没有哪种格式含有名为“${found}”的值。图由点数 n 和一个边表组成，还可以询问 source 与 destination。`,
  "second-list": () => "这里是第二个列表。如果它是另一组数据，请在每个列表前写上顶点数。",
  ragged: ({ expected, actual }) => `这一行有 ${actual} 格，其他行却有 ${expected} 格。`,
  "wrong-size": ({ expected, actual }) => `应为 ${expected.join(" × ")} 格，实际是 ${actual.join(" × ")}。`,
  "too-many-names": ({ declared, found }) => `开头写的是 ${number(declared)} 个顶点，“${found}”却是多出来的一个。`,
  "parent-cycle": ({ nodes, length }) =>
    `这些父指针构成了环，所以不是森林：${[...nodes, ...(length > nodes.length ? ["…"] : []), nodes[0]].join(" → ")}。`,
  unwritable: () => "这种格式在这里写不下这一步。例如，询问必须排在所有边之后。",
  "already-there": () => "输入里已经有它了。",
  "unclosed-value": () => "这个括号没有闭合，文件可能不完整。",
  "too-few": ({ expected, declared, actual }) =>
    `开头写的是 ${number(declared)} ${unit(expected)}，实际只有 ${number(actual)} ${unit(expected)}。`,
  "repeated-edge": ({ first, second }) => `第 ${second} 行重复画了第 ${first} 行的边，这也算成环，对局结束。`,
  "pass-off-board": ({ found }) => `“${found}”刚好在棋盘之外，按停一手处理。`,
  "guessed-charset": ({ charset }) => `文件不是合法的 UTF-8，也没有声明其他已知编码，已按 ${charset} 读取。`,
  disconnected: ({ parts }) =>
    `图不连通，有 ${number(parts)} 个连通块，所以没有生成树。这里的权值是生成森林的，评测可能要求输出 orz 或 -1。`,
  "odd-name": ({ found }) => `其他节点都是数字，只有“${found}”被当作名字。是不是把数字误写成了字母？`,
  "twin-names": ({ names: [first, second] }) =>
    `“${first}”和“${second}”被读作两个节点。如果它们是同一个，请统一大小写。`,
  "mistake-elsewhere": ({ mistake }) => `错误“${mistake}”属于别的题目，在本题中不会出现。`,
  "outside-array": ({ index, length }) => `有错的程序在此中止：数组只有 ${length} 格，却访问了下标 ${index}。`,
  "unclosed-game": () => "这局棋缺少结尾的“)”，文件可能不完整。",
  "not-read": ({ found }) => `“${found}”没有被读入：属性既要有名字，也要有方括号里的值。`,
  "doubtful-title": ({ found }) => `“${found}”被当作标题略过了。如果它是一条边，请给各行加上括号，给名字加上引号。`,
  "doubtful-header": ({ found }) => `“${found}”被读作一条边。如果它是表头，请把两列命名为“起点”和“终点”。`,
  "doubtful-comma": ({ found, read }) =>
    `“${found}”被读作 ${read}。如果读错了，请用小数点写边权，用逗号分隔各列，并去掉千位分隔符。`,
  "unread-column": ({ found }) => `“${found}”这一列是数字，但没有被读入。如果它是边权，请把它命名为“权值”。`,
  "doubtful-index": ({ first }) =>
    first
      ? "这个数组按下标从 1 开始读入，因为从 0 开始的话，父节点会构成环。"
      : "这个数组按下标从 0 开始读入，但它也可能从 1 开始。若是如此，请在最前面补一个 0。",
  "doubtful-length": ({ length }) =>
    `这一行被读作父节点数组的后半，数组因此共有 ${length} 项。如果它是另一个数组，请删去。`,
  "unread-array": ({ found }) => `“${found}”没有被读入。大小和秩由父节点推算。`,
  "unread-example": ({ reason }) => `这个示例被略过了。${sentenceFor(messages, reason)}`,
  "damaged-recording": () => "这份运行记录已损坏或不完整，请重新生成。",
  "recording-version": ({ version }) => `这份运行记录的版本是 ${version}，当前的 Rootward 无法读取。`,
  "bad-option": ({ name, found, allowed }) =>
    `${name} 不能是“${found}”，应为${typeof allowed === "number" ? `不小于 ${allowed} 的整数` : `：${allowed.join("、")}`}。`,
  "no-wasm": () => "WebAssembly 被禁用或不可用。如果页面设有内容安全策略，请在 script-src 中加入 'wasm-unsafe-eval'。",
  "old-browser": () => "这张图需要较新的浏览器：Chrome 109、Firefox 115、Safari 16.4 或更高版本。",
  "too-many-steps": ({ most, pace, move }) =>
    `动画至多 ${most} ${{ step: "步", moment: "段", move: "次操作" }[pace]}，到第 ${move} 次操作就超过了。请让范围在此之前结束，或加大每次前进的幅度。`,
  "no-such-place": ({ found, kind, actual }) => `没有“${found}”这个位置：${tallies[kind](actual)}。`,
  "outside-range": ({ found, move }) => `位置“${found}”在第 ${move} 次操作，超出了 from 和 to 的范围。`,
  "no-such-node": ({ found }) => `没有可以圈出的节点“${found}”。请使用图中节点上的标号。`,
  freed: () => "这个 run 已被释放。",
  "no-source": ({ found, reason }) => `无法获取“${found}”（${reason}）。src 属性需要网页服务器。`,
  failed: ({ reason }) => `无法打开输入（${reason}）。`,
};
