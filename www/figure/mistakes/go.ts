import { type CodeChanges, LINKS_ELEMENT, noReset, replacing } from "./edits.js";

export const GO: CodeChanges = {
  "link-element": () => ({
    lines: LINKS_ELEMENT,
    edits: [
      replacing("int join(r, s)", "int join(t, r, s)$&"),
      replacing("if r != s: own = join(r, s)", "if r != s: own = join(t, r, s)$&"),
      replacing("int root = link(r, s)", "int root = parent[t] = s|slip"),
    ],
  }),
  "suicide-first": () => ({
    lines: ["capture(dead); capture(own)", "capture(own); capture(dead)"],
    edits: [
      replacing("if count[own] == 0:"),
      replacing(
        "for r in dead:",
        "if count[own] == 0: capture(own)|slip survive",
        "else:",
        "  for r in dead: capture(r)",
      ),
    ],
  }),
  "reuse-node": () => ({
    lines: ["int n = new_node(row, column)", "int n = node_at(row, column)"],
    edits: [
      replacing("int n = new_node(", "int n = node_at(row, column)|slip place"),
      replacing("clear(board)", "clear(board)", "clear(used)"),
    ],
    globals: ["used = {}¦std::map<Point, int> used;"],
    helpers: [
      [
        "int node_at(row, column):",
        "  if (row, column) not in used:¦if !used.count(Point(row, column)):",
        "    used[row, column] = new_node(row, column)¦used[Point(row, column)] = new_node(row, column)",
        "  return used[row, column]¦return used[Point(row, column)]",
      ],
    ],
  }),
  "count-at-node": () => ({
    lines: ["count[find(u)] += 1", "count[u] += 1"],
    edits: [replacing("count[find(u)] += 1", "count[u] += 1|slip")],
  }),
  "no-reset": () => {
    const change = noReset([
      "  reset(n)",
      "  for i in range(len(old)):",
      "    if i < n and old[i] < n: parent[i] = old[i]",
    ]);
    // An old pointer may lead to a stone that has not been placed yet.
    return {
      ...change,
      edits: [...change.edits, replacing("append(group, t)", "if t < len(row_of): append(group, t)")],
    };
  },
};
