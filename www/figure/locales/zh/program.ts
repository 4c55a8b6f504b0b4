import type { program as english } from "../en/program.js";

const listed = (names: string[], more: number): string => names.join("、") + (more ? ` 和另外 ${more} 个节点` : "");

export const program: typeof english = {
  title: "你的程序",
  forest: "你的森林",
  onBoard: "棋盘上你的指针",
  drawnFrom: (name, at) => `取自第 ${at} 行的 ${name}`,
  forestMenu: "画哪一片森林",
  reference: "Rootward 的运行",
  referenceAt: (move, last) => `第 ${move} / ${last} 次操作后`,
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
  noForestHint: "它寻找的是“把值当作下标再用”的数组或映射，并且至少要看到一次合并。",
  missingModule: (name) => `程序需要模块 ${name}，这里没有安装。`,
  refused: (at) => `*程序无法开始运行${at ? `，请看第 ${at} 行` : ""}。*`,
  crashed: (at) => `*程序${at ? `在第 ${at} 行` : ""}崩溃了。*`,
  timedOut: (at) => `*程序超时${at ? `，在第 ${at} 行被终止` : ""}。*`,
  stopped: (at) => `你${at ? `在第 ${at} 行` : ""}停止了程序。`,
  "output-limit": () => "Rootward 最多保留 16 MiB 输出，所以停止了程序。这是 Rootward 自己的限制。",
  "stack-limit": () => "调用层数超过了 Rootward 能跟踪的深度。这是 Rootward 自己的限制，评测机可能允许更深。",
  lacksReads: "这次运行很长，靠后的操作只显示写入。",
  isCut: "Rootward 没能完整记录这次运行，这里只显示前一部分。",
  intro: (name) => `这是程序初始化之后的 ${name}。`,
  call: (text) => `程序调用 ${text}。`,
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
  noFault: "没有哪次写入拆开集合或造成环。",
};
