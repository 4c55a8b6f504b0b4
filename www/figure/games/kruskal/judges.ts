import { cases, type Judge, reading, repeating } from "../../listings/judge.js";

export const judges = {
  edges: {
    globals: [
      "¦struct Edge {\n    long long weight;\n    int a, b;\n    bool operator<(const Edge &other) const { return weight < other.weight; }\n};",
    ],
    main: () =>
      cases(0, [
        ...reading("m"),
        "reset(n + 1)",
        "edges = []¦std::vector<Edge> edges",
        ...repeating("m", [
          ...reading("a", "b"),
          "edge = next_int(), i, a, b¦Edge edge = {next_int(), a, b}",
          "append(edges, edge)",
        ]),
        "edges.sort()¦std::stable_sort(edges.begin(), edges.end())",
        "long total = 0",
        ...repeating("m", [
          "if take(edges[i][2], edges[i][3]): total += edges[i][0]¦if take(edges[i].a, edges[i].b): total += edges[i].weight",
        ]),
        "print(total)",
      ]),
  },
} satisfies Record<string, Judge>;
