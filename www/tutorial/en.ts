import type { Lesson, LessonName } from "./lessons.js";

const lessons: Record<LessonName, Lesson> = {
  question: {
    title: "Whoever closes a loop wins",
    paragraphs: [
      "Two players take turns drawing an edge between neighbouring dots. The first whose edge closes a loop wins. Play both sides by clicking between two dots until you have made a loop, or press play to watch a game.",
      "You can see a loop at a glance. But a program has only a list of edges, and there may be a million of them. *How would a program notice the loop?*",
    ],
  },
  trees: {
    title: "Keep joined dots in one tree",
    paragraphs: [
      "A new edge closes a loop exactly when a path already joins its two ends. The program could search for that path at every move, which is slow. Instead it remembers which dots are joined, and forgets how.",
      "It keeps each set of joined dots as a tree. Every dot points at a *parent*, and the dot at the top is the *root*. Climbing from a dot to its root is called a *find*. When an edge joins two trees, one root is pointed at the other, and that is a *union*. Press play, and watch [before=7] trees become [after=4].",
    ],
  },
  cycle: {
    title: "The same root means a loop",
    paragraphs: [
      "Now the answer is easy. Climb from both ends of the new edge. If they reach the same root, a path joins them already, and the edge turns that path into a loop.",
      "Press play. Both {5} and {6} climb to {1}, so this edge closes a loop of [edges=6] edges, and player [winner=2] wins. That is all there is to *union-find*. What is left is to keep the climbs short.",
    ],
  },
  chains: {
    title: "Why chains hurt",
    paragraphs: [
      "Each pointer that a find follows is one *hop*, and hops are nearly all the work that union-find does. If we do not care which root stays on top, a tree can grow into a chain. Here each union starts its find at the very bottom, and then makes the chain one longer.",
      "The bars under the figure show the hops of each move. Play to the end: joining all [nodes=7] nodes takes [hops=15] hops. Ten times the nodes would take about a hundred times the hops.",
    ],
  },
  compression: {
    title: "Path compression",
    paragraphs: [
      "A find ends up knowing the root of every node that it passed. It would be a waste to forget that, so on its way back it points each of them straight at the root.",
      "Click {1}. Its find takes [before=7] hops and moves [moved=6] pointers, one at a time. Click it again, and it takes [after=1] hop. No node has changed sets: only the way to the root is shorter. To make the tree deep again, drag {8} onto {9}, and {9} onto {10}.",
    ],
  },
  go: {
    title: "Go in three sentences",
    paragraphs: [
      "Black and White take turns placing a stone on an empty point. Stones of one colour that touch along a line are a *group*, and each empty point beside a group is one of its *liberties*. A group with no liberty left is *captured*, and leaves the board.",
      "It is White to play, and the black group has [liberties=1] liberty. Click on it. *How would a program notice the capture,* without looking round the whole group at every move?",
    ],
  },
  carrying: {
    title: "Let the root keep count",
    paragraphs: [
      "A group is a set, so it is one tree. Now draw a short *stalk* from each stone to each empty point beside it, and let the root hold the number of stalks in its group.",
      "That count is easy to keep. A new stone cuts the stalks that reached its point, and when two groups join, their counts add up. Press play. Stone {1} starts with [alone=2] stalks. Stone {3} cuts one of them and brings one of its own, which makes [joined=2].",
    ],
  },
  twice: {
    title: "A count of zero is a capture",
    paragraphs: [
      "The count is not the number of liberties, because two stalks can reach the same point. This black group has [real=1] liberty, and a count of [counted=2].",
      "That does no harm. We never ask how many liberties there are, only whether there are any, and a stone cuts every stalk to its point at once. So the count is zero exactly when no liberty is left. Press play, and [captured=3] stones fall.",
    ],
  },
  array: {
    title: "The forest is one array",
    paragraphs: [
      "The trees are only a drawing. All that a program stores is an array that holds the parent of each node. A root has no parent, so its cell holds the root itself.",
      "These [nodes=6] nodes make [sets=2] sets. Point at a node to see it in both pictures, then step back to take the trees apart.",
    ],
  },
  find: {
    title: "Find, line by line",
    paragraphs: [
      "To learn which set a node is in, follow the array until you reach a node that points at itself. Two nodes are in one set exactly when they reach the same root.",
      "Step forward, and watch the line that is lit. From {8} the root is [hops=3] hops away.",
    ],
  },
  numbering: {
    title: "From (row, col) to a node",
    paragraphs: [
      "An array has no rows and columns, so the grid game gives each dot a number, row by row: `(row - 1) * n + col`.",
      "With [side=3] dots on a side, the dot in row [row=2] and column [column=3] is node [node=6]. The dot below it is one whole row further on, so it is node [below=9].",
    ],
  },
  books: {
    title: "In the words of your textbook",
    paragraphs: [
      "Textbooks give the same things different names. CLRS calls the array `p` and a root the *representative*. Sedgewick calls the array `id`, and contest programs call it `fa`. In `CS61B`, the cell of a root holds minus the size of its set.",
      "This figure uses the words of CLRS. In the playground, the menu over the code switches to any of these books.",
    ],
  },
  rank: {
    title: "Link by rank",
    paragraphs: [
      "Compression repairs a tall tree. We can also refuse to build one: hang the lower tree under the taller, and the result is no taller than before. Each root keeps a *rank* for this, which grows only when two equal ranks meet. To reach a rank one higher takes twice the nodes, so ranks stay tiny.",
      "This is the input that made a chain earlier, with no compression on either side. Naive linking (A) takes [naive=15] hops and linking by rank (B) takes [ranked=5]. The table has the other choices: compression alone takes [compressed=9].",
    ],
  },
  height: {
    title: "Rank is not height",
    paragraphs: [
      "This tree starts with rank and height both [rank=3]. Play its finds: compression brings the height down to [height=1], and the rank does not move.",
      "That is as it should be. Learning the new height would mean visiting the whole tree. The rank is only a promise that the tree is no taller than this, and the promise still holds.",
    ],
  },
  quickFind: {
    title: "Quick-find pays at each union",
    paragraphs: [
      "Why trees at all? *Quick-find* stores each node's set in its cell, so a find is one read. But a union must then relabel a whole set, and it can only learn who is in it by scanning the array.",
      "Step on. This union reads [cells=8] cells to change [changed=4]. Joining `n` nodes takes `n - 1` such scans: for a million nodes, a million million reads.",
    ],
  },
  doubling: {
    title: "Deeper only when the set doubles",
    paragraphs: [
      "Link by size, and follow node {8}. It gets one level deeper only when its root goes under another, and then the other set is at least as large. So each time it gets deeper, its set at least doubles.",
      "It ends at depth [depth=3], and that has taken [size=8] nodes. A set of `n` nodes can have doubled only `log₂ n` times, so among a million nodes no find takes more than twenty hops.",
    ],
  },
  repaying: {
    title: "What compression adds",
    paragraphs: [
      "Linking by size or by rank keeps each find short, but the same find costs the same every time. With compression, a long find pays for later ones: it leaves every node on its way one hop from the root.",
      "Both sides make [finds=4] finds of {8}. Without compression (A) that is [plain=12] hops, and with it (B) [compressed=6]. One find can still be long, but a long run of them cannot be.",
    ],
  },
  growth: {
    title: "Almost constant",
    paragraphs: [
      "With both ideas, an operation costs on average at most about `log* n` hops. That is how many times you must take the logarithm of `n` to get down to one. For `65536` it is four, and it stays five up to a number with nearly twenty thousand digits. The exact bound is `α(n)`, the *inverse Ackermann function*, which grows more slowly still: it is at most four for any `n` that could ever be stored.",
      "The engine measures these plots as you watch. Each grid line is ten times the one below, and a line stops once an operation costs over a thousand accesses. With no compression, the lines for linking by size and by rank rise slowly on their worst input. Turn compression on, and they stay flat.",
    ],
  },
  suicide: {
    title: "Capture before suicide",
    paragraphs: [
      "A player may fill the last liberty of their own group, which is then lost. That is *suicide*. The white stone {6} lands with a count of [landed=0], so if we checked it first, it would be lost. But it has also taken the last liberty of stone {1}.",
      "So the other player's groups are removed first, and the stones around them get their stalks back. Only then is the new stone checked. By that time its count is [after=1], and it stays.",
    ],
  },
  fresh: {
    title: "A replayed point needs a fresh node",
    paragraphs: [
      "Union-find cannot take a node out of a set. When stones are captured, their nodes keep their old pointers, struck out in the array. If a new stone took over the node of its point, it would inherit that pointer and belong to a dead group.",
      "So number the stones, not the points. Black plays in the corner as {7}, is removed at once, and plays there again as {9}. The game ends with [black=3] black stones and [white=4] white ones.",
    ],
  },
  kruskal: {
    title: "Kruskal's algorithm",
    paragraphs: [
      "To connect all of a graph as cheaply as possible, go through its edges from lightest to heaviest, and take each one unless it would close a cycle. A cycle is a loop, so the test is the grid game's: do the ends have the same root?",
      "The next edge is the first to be skipped. By edge [last=9], the [taken=6] edges that are taken connect the whole graph, and they weigh [weight=22].",
    ],
  },
  percolation: {
    title: "Two nodes that are not there",
    paragraphs: [
      "Open the cells of a grid one by one, and join each to its open neighbours. The sets are then the islands of open cells. The grid *percolates* once one of them reaches from the top row to the bottom.",
      "Testing every top cell against every bottom cell would take [pairs=16] tests even here. So add two *virtual nodes*: {T} joins each open cell of the top row, and {B} each of the bottom row. One test is then enough. Step on, and move [move=9] lets the water through.",
    ],
  },
  offsets: {
    title: "Pointers that carry an offset",
    paragraphs: [
      "A pointer can also say how a node is related to its parent. Three kinds of animal eat each other in a ring: offset `0` means the same kind as the parent, `1` eats it, and `2` is eaten by it. Add the offsets on the way up, modulo three, and you know how a node is related to its root. When compression moves a pointer, it keeps the sum of those that it skips.",
      "Two nodes with one root can be compared, so a new claim about them is either known already or a lie. The next claim is a lie: step through it and read both paths. Of these [claims=8] claims, [lies=1] is false.",
    ],
  },
  linkElement: {
    title: "Linking the element",
    paragraphs: [
      "Most wrong answers come from one changed line. Each figure here plays the right program beside the wrong one, and opens at the move where they first differ. Here the union writes `parent[a]` where it should write `parent[find(a)]`. That works for as long as `a` is a root, so small samples often pass.",
    ],
  },
  compareParents: {
    title: "Comparing parents",
    paragraphs: [
      "After path compression it is tempting to think that every node points at its root. But a later union puts a new root on top, and the pointers below it do not change until the next find. Always compare `find(a)` with `find(b)`.",
    ],
  },
  noWriteBack: {
    title: "Right, but slow",
    paragraphs: [
      "Some mistakes change no answer, and show only in the trees and the hops. This find returns the root and never stores it, so a judge accepts it until the input is large. The playground's *Find my bug* runs your own program and points at the line, and has all the classic mistakes.",
    ],
  },
  predictFind: {
    title: "Predict a find",
    paragraphs: ["Press play. The figure stops to ask what comes next, and you answer by tapping nodes."],
  },
  predictCycle: {
    title: "Spot the loop",
    paragraphs: ["Decide from the forest alone whether the edge closes a loop, then check yourself on the board."],
  },
  predictCapture: {
    title: "Which stones fall?",
    paragraphs: ["Count the black group's stalks as White surrounds it."],
  },
  halving: {
    title: "Half the work",
    paragraphs: [
      "*Path halving* needs no way back: on the way up, every second node is pointed at its grandparent. The find of {1} takes [first=7] hops. How many will the same find take the second time? Work it out, then play.",
    ],
    answer: "[second=4] hops: each find roughly halves the path.",
  },
  sizes: {
    title: "Sizes at roots",
    paragraphs: [
      "Each lesson here is a short Python program, and its figure is a real run. This one keeps the size of each set at its root. A link adds the loser's size to the winner's. The loser's cell is then out of date, so read `size` only after a find.",
    ],
  },
  ages: {
    title: "Offsets on pointers",
    paragraphs: [
      "Each line of input says how many years older one person is than another. `older[x]` is measured from the parent of `x`, so it is drawn on the pointer. A find first brings the parent up to date, and then adds the parent's offset. The sum on the way to the root never changes.",
    ],
  },
  enemies: {
    title: "Enemies as second nodes",
    paragraphs: [
      "Give each person a second node, which stands for their enemies: {-A} for {A}. When two people fight, join each with the other's enemies. An enemy's enemy then lands in your own set, with no offsets at all.",
    ],
  },
  rollback: {
    title: "Undoing a union",
    paragraphs: [
      "With no path compression, a union changes one pointer and one size. Keep the two roots on a stack, and the last union can be taken back. Linking by size keeps the trees low without compression.",
    ],
  },
  moving: {
    title: "Moving an element",
    paragraphs: [
      "A node cannot leave its set if others hang under it. So give every element a spare node for a parent, and link only spare nodes. The elements are then always leaves, and a leaf can move freely.",
    ],
  },
  reverse: {
    title: "Unions in reverse",
    paragraphs: [
      "Union-find cannot cut an edge. But if all the cuts are known beforehand, start from the end and put the edges back. Each cut becomes a union, and the answers come out last first.",
    ],
  },
  nextFree: {
    title: "The next free cell",
    paragraphs: [
      "Each guest takes the seat that they want, or else the next free one. A taken seat points to its right, so the root is always a free seat. Path compression then jumps a whole row of taken seats at once.",
    ],
  },
};

export const tutorial = {
  lang: "en",
  title: "Union-find, one pointer at a time",
  lead: "Every figure on this page is live.",
  playground: "Playground",
  otherLanguage: "中文",
  skip: "Skip to the contents.",
  contents: "Read on",
  chapters: {
    program: "Writing the program",
    speed: "Why it is fast",
    traps: "Two traps in Go",
    problems: "Other problems",
    mistakes: "Classic mistakes",
    exercises: "Exercises",
    variants: "Variants, as programs",
  },
  plot: {
    axes: "Array accesses for each operation",
    nodes: "n, the number of nodes",
    random: "Random unions and queries",
    worst: "The worst input we know for each",
    costAt: (cost: string, nodes: string) => `${cost} at n = ${nodes}`,
    measuring: "Measuring…",
  },
  answer: "Answer",
  edit: "Edit and run this program",
  closing: "Now try an input from your own judge: paste it into the playground and turn on Predict.",
  lessons,
};
