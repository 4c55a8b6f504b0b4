import type { program as english } from "../en/program.js";

const listed = (names: string[], more: number): string => names.join("、") + (more ? ` 和另外 ${more} 个节点` : "");

export const program: typeof english = {
  title: "你的程序",
  forest: "你的森林",
  onBoard: "正确的棋盘",
  ownPointers: "你的指针",
  drawnFrom: (name, at) => `取自第 ${at} 行的 ${name}`,
  forestMenu: "画哪一片森林",
  reference: "正确的运行",
  referenceAt: (move) => `第 ${move} 次操作后`,
  sameUnions: "合并了同样多次之后",
  rightRow: "应为",
  rows: "显示",
  pickCell: "点选一格，可以跳到上一次改动它的那一行。",
  changedAt: (cell, at) => `${cell}：${at ? `第 ${at} 行` : "仍是初值"}`,
  likely: (name, why) => `它的表现与一种典型错误完全相同：${name}。${why}`,
  notes: {
    "changed-off-root": ({ at, cell, other, a, b, x, y }) =>
      `*第 ${at} 行改动了 ${cell}，可是 ${a} 不是根。*它的根是 ${b}，${other} 仍是 ${x}${y && `，而两个集合合起来应是 ${y}`}。`,
    "read-off-root": ({ at, cell, other, a, b, x, y }) =>
      `*第 ${at} 行读了 ${cell}，可是 ${a} 不是根。*读到的是 ${x}。根是 ${b}，${other} 是 ${y}。`,
    returned: ({ at, a, b, x }) => `*第 ${at} 行让 ${x} 返回了 ${a}，可是 ${a} 不是根。*它的根是 ${b}。`,
    "parent-as-name": ({ at, cell, b, c }) =>
      `*第 ${at} 行把 ${cell} 当成了根，可是 ${b} 只是父节点。*查找会继续走到 ${c}。`,
    "parents-counted": ({ at, cell, b, c }) =>
      `*第 ${at} 行把每个父节点都当成了根。*可是 ${cell} 是 ${b}，查找会继续走到 ${c}。`,
    "partial-offset": ({ at, cell, b, c, x }) =>
      `*第 ${at} 行没有先查找就读了 ${cell}。*这个 ${x} 是相对 ${b} 而言的，根却是 ${c}。`,
    "wrong-total": ({ at, cell, x, y, z, w }) =>
      `*第 ${at} 行之后，${cell} 是 ${x}。*两个集合原来是 ${z} 和 ${w}，所以根上应是 ${y}。`,
    undone: ({ at, cell, b, x, y, z }) => `*第 ${at} 行之后，${cell} 是 ${x}。*${b} 的树带走了 ${z}，所以它应是 ${y}。`,
    doubled: ({ at, cell, x, y }) =>
      `*第 ${at} 行把 ${cell} 加到了它自己身上。*集合没有变大，它却从 ${y} 变成了 ${x}。`,
    "moved-offset": ({ at, cell, a, b, x, y }) =>
      `*第 ${at} 行算错了 ${cell}。*从 ${a} 到 ${b} 的路径，这次查找之前合计是 ${y}，现在是 ${x}。`,
    "not-set-up": ({ at, cell, y, z }) =>
      `*第 ${at} 行没有初始化 ${cell}。*第 ${z} 行读了它，${y ? `读到的是 ${y}` : "可是没有这一格"}。`,
    joined: ({ at, move, a, b }) =>
      `*第 ${at} 行合并了 ${a} 和 ${b}。*第 ${move} 次操作之后它们本应分开，请看程序是怎样走到这里的。`,
    apart: ({ move, a, b }) => `*第 ${move} 次操作之后，${a} 和 ${b} 是分开的。*在正确的运行里，它们在同一个集合。`,
    count: ({ at, move, cell, x, y }) =>
      `*第 ${move} 次操作之后，${at ? `第 ${at} 行让 ${cell} 成了` : `${cell} 是`} ${x}。*在正确的棋盘上，这块棋的计数是 ${y}。`,
    offset: ({ at, move, cell, a, b, x, y }) =>
      `*第 ${at} 行之后，${cell} 是 ${x}。*要符合第 ${move} 次操作，从 ${a} 到 ${b} 的偏移量应是 ${y}。`,
  },
  unblamed: "现有证据无法确定是哪一行。",
  callouts: {
    notRoot: "不是根",
    shouldBe: (value) => `应为 ${value}`,
    said: {
      "not-set-up": "没有初始化",
      joined: "本应分开",
      apart: "本应合并",
    },
  },
  leftBehind: "被丢下了",
  input: "输入",
  expected: "预期",
  returned: "返回",
  printed: "输出",
  nothing: "无",
  line: (at) => `第 ${at} 行`,
  nextFinding: "下一处问题",
  findings: {
    "splits-set": (at) => `第 ${at} 行拆开了集合`,
    "pointer-cycle": (at) => `第 ${at} 行造成了环`,
    "tall-trees": (at) => `第 ${at} 行爬的树太高`,
    "not-a-root": (at) => `第 ${at} 行用的不是根`,
    "wrong-value": (at) => `第 ${at} 行留下了错误的值`,
    "not-set-up": (at) => `第 ${at} 行漏了一格`,
  },
  remarks: {
    "splits-set": (at) => `第 ${at} 行把一个节点移出了集合`,
    "pointer-cycle": (at) => `第 ${at} 行让指针绕成了一圈`,
  },
  height: (hops) => `这里有一棵树高达 ${hops} 步。`,
  tallTrees: "可以压缩路径，或按大小、按秩合并。",
  notRun: "这个程序还没有运行。",
  forestToCome: "运行之后，它的森林会画在这里。",
  noForest: "Rootward 在这次运行中没有找到森林。",
  untraced: "Rootward 无法跟踪这个程序，这不是程序的问题。这里只显示它的答案。",
  noForestHint: "它寻找的是“把值当作下标再用”的数组或映射。",
  missingModule: (name) => `程序需要模块 ${name}，这里没有安装。`,
  refused: (at) => `*程序无法开始运行${at ? `，请看第 ${at} 行` : ""}。*`,
  crashed: (at) => `*程序${at ? `在第 ${at} 行` : ""}崩溃了。*`,
  timedOut: (at) => `*程序超时${at ? `，在第 ${at} 行被终止` : ""}。*`,
  stopped: (at) => `你${at ? `在第 ${at} 行` : ""}停止了程序。`,
  "output-limit": () => "Rootward 最多保留 16 MiB 输出，所以停止了程序。这是 Rootward 自己的限制。",
  "stack-limit": () => "调用层数超过了 Rootward 能跟踪的深度。这是 Rootward 自己的限制，评测机可能允许更深。",
  "memory-limit": () => "程序需要的内存超过了这里的上限。这是 Rootward 自己的限制，评测机可能允许更多。",
  "compiler-limit": () => "程序用到了本页的编译器没有的功能。这是 Rootward 自己的限制，评测机可能支持。",
  lacksReads: "这次运行很长，靠后的操作只显示写入。",
  isCut: "Rootward 没能完整记录这次运行，这里只显示前一部分。",
  intro: (name) => `这是程序初始化之后的 ${name}。`,
  call: (text) => `程序调用 ${text}。`,
  move: (text) => `输入的下一次操作是 ${text}。`,
  store: (at, cell, value, before) =>
    before ? `第 ${at} 行把 ${cell} 从 ${before} 改成 ${value}。` : `第 ${at} 行把 ${cell} 设为 ${value}。`,
  keep: (at, cell, value) => `第 ${at} 行写入 ${cell}，它仍是 ${value}。`,
  reach: (at) => `程序运行到第 ${at} 行。`,
  hop: (at, node, to) => `第 ${at} 行从 ${node} 走到 ${to}。`,
  root: (at, node) => `第 ${at} 行发现 ${node} 是根。`,
  lookup: (at, node, to) => `第 ${at} 行读到 ${node} 指向 ${to}。`,
  circle: (at, node, to) => `第 ${at} 行从 ${node} 走到 ${to}。*这棵树里有环，永远走不到根。*`,
  rewrite: (at, node, from, to) => `第 ${at} 行让 ${node} 改指 ${to}，不再指向 ${from}。它仍在原来的集合里。`,
  settle: (node, depth) => `查找结束，${node} 现在离根 ${depth} 步。`,
  link: (at, node, to) => `第 ${at} 行把根 ${node} 接到 ${to} 下面，两个集合合为一个。`,
  again: "同一个节点又查找了一次。",
  find: (node, root, hops, moved) =>
    hops
      ? `程序从 ${node} 向上走 ${hops} 步到 ${root}${moved ? `，并改动了 ${moved} 个指针` : ""}。`
      : `程序发现 ${node} 是根。`,
  make: (at, node) => `第 ${at} 行让 ${node} 自成一个集合。`,
  mark: (at, node, value) => `第 ${at} 行在 ${node} 处存入 ${value}，它仍然是根。`,
  leave: (at, node, to) => `第 ${at} 行把 ${node} 移到 ${to} 所在的集合。`,
  detach: (at, node) => `第 ${at} 行让 ${node} 重新成为根。`,
  turn: (at, node, to) => `第 ${at} 行让 ${node} 指向它下面的 ${to}。`,
  unseen: (at, node) => `到第 ${at} 行时，${node} 的那一格已经变了，这次改动没有被记录。`,
  split: (at, node, left, more) =>
    `*第 ${at} 行拆开了一个集合。*它移走了不是根的 ${node}，把 ${listed(left, more)} 留在了原处。`,
  splitAdvice: (root) => `合并时应当移动根，也就是 ${root}。`,
  remade: (at, node, left, more) =>
    `*第 ${at} 行拆开了一个集合。*它让 ${node} 重新成为根，把 ${listed(left, more)} 留在了原处。`,
  remadeAdvice: "只有新节点才应当被设为根。",
  cycle: (at, node, to) =>
    `*第 ${at} 行造成了一个环。*它让 ${node} 指向 ${to}，而从那里又会走回 ${node}，查找将永不结束。`,
  ownCycle: (at, node) => `*第 ${at} 行造成了一个环。*它让 ${node} 指向自己，而这个程序不是这样表示根的。`,
  cycleAdvice: "应当把一个根接到另一个根下面，而且只在两个根不同时才接。",
  leaves: (at, node, left, more) =>
    `第 ${at} 行把 ${node} 移出了它的集合，与 ${listed(left, more)} 分开。如果这不是你的本意，换一组输入就会出错。`,
  goesRound: (at, node, to) =>
    `第 ${at} 行让 ${node} 指向 ${to}，而从那里又会走回 ${node}。如果这不是你的本意，从这里查找将永不结束。`,
  right: "答案与预期相同。",
  wrong: "*答案与预期不同。*",
  differsOnlyIn: {
    order: "答案的各项与预期相同，只是顺序不同。顺序是否重要，要看题目的要求。",
    case: "答案与预期只有大小写不同，有的评测机不接受。",
  },
  noEvidence: "现有证据无法确定是哪一行，请逐步查看程序做了什么。",
  noFault: "没有哪次写入拆开集合或造成环。",
};
