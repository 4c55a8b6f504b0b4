import type { GameListing, Variables } from "../../scene/code/game-listing.js";

export const listing: GameListing = {
  needs: { keptRoot: true },
  functions: () => [
    [
      "int join(r, s):",
      "  swap(ring[r], ring[s])",
      "  int total = count[r] + count[s]",
      "  int root = link(r, s)|L",
      "  count[root] = total|pool",
      "  return root",
    ],
    [
      "void capture(root):|capture",
      "  list group = members(root)",
      "  for t in group: lift(t)|lift erase",
      "  for t in group:",
      "    for u in stones_beside(t):",
      "      count[find(u)] += 1|count+",
    ],
    [
      "void play(row, column, color):|pass",
      "  int n = new_node(row, column)|place",
      "  put(n, color)|place",
      "  count[n] += empty_beside(n)|place",
      "  int own = n",
      "  list dead",
      "  for t in stones_beside(n):",
      "    int r = find(t)",
      "    count[r] -= 1|count-",
      "    if side[t] == side[n]:",
      "      int s = find(n)",
      "      if r != s: own = join(r, s)|together",
      "    elif count[r] == 0:",
      "      append(dead, r)",
      "  for r in dead: capture(r)",
      "  if count[own] == 0: capture(own)|survive",
    ],
  ],
  variables(step): Variables | undefined {
    switch (step.kind) {
      case "place":
        return { n: [step.node], "count[n]": step.count };
      case "count":
        return step.to < step.from
          ? { t: [step.stone], r: [step.node], "count[r]": step.to }
          : { u: [step.stone], "count[find(u)]": step.to };
      case "together":
        return { n: [step.b], t: [step.a], r: [step.root], s: [step.root] };
      case "pool":
        return { root: [step.node], total: step.to };
      case "capture":
      case "lift":
        return { root: [step.node] };
      case "survive":
        return { own: [step.node], "count[own]": step.count };
      default:
        return undefined;
    }
  },
};
