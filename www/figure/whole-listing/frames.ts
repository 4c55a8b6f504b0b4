// What each language puts round the functions: imports, input, names, and a stack deep enough for a long chain.

import type { Code } from "../engine/options.js";

export interface Frame {
  comment: string;
  head: string;
  declare(arrays: string[], numbers: string[]): string[];
  /** The globals and the function that number words. `MAKE_SET` stands for that function's name. */
  names: [globals: string, nodeOf: string];
  /** How far the functions are indented. */
  depth: number;
  tail(isDeep: boolean): string;
}

export const FRAMES: Record<Code, Frame> = {
  python: {
    comment: "#",
    head: `import sys
from collections import deque

words = deque(sys.stdin.read().split())
next_word = words.popleft
next_int = lambda: int(next_word())
has_more = lambda: len(words) > 0`,
    declare: (arrays) => arrays.map((name) => `${name} = []`),
    names: [
      "names, numbers = [], {}",
      `def node_of(name):
    if name not in numbers:
        numbers[name] = len(names)
        names.append(name)
        MAKE_SET(numbers[name])
    return numbers[name]`,
    ],
    depth: 0,
    // Windows refuses a stack of 256 MiB or more.
    tail: (isDeep) =>
      isDeep
        ? `import threading
sys.setrecursionlimit(1 << 23)
threading.stack_size(255 << 20)
threading.Thread(target=solve).start()`
        : "solve()",
  },
  cpp: {
    comment: "//",
    head: `#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

std::string next_word() { std::string word; std::cin >> word; return word; }
long long next_int() { long long number; std::cin >> number; return number; }
bool has_more() { return !(std::cin >> std::ws).eof(); }`,
    declare: (arrays, numbers) => [
      `std::vector<int> ${arrays.join(", ")};`,
      ...(numbers.length ? [`int ${numbers.join(", ")};`] : []),
    ],
    names: [
      "std::vector<std::string> names;\nstd::map<std::string, int> numbers;",
      `int node_of(std::string name) {
    if (!numbers.count(name)) {
        numbers[name] = names.size();
        names.push_back(name);
        MAKE_SET(numbers[name]);
    }
    return numbers[name];
}`,
    ],
    depth: 0,
    tail: () => `int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(0);
    solve();
}`,
  },
  java: {
    comment: "//",
    head: `import java.io.*;
import java.util.*;

public class Main {
    static StringTokenizer words;
    static PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));

    static String next_word() { return words.nextToken(); }
    static int next_int() { return Integer.parseInt(next_word()); }
    static boolean has_more() { return words.hasMoreTokens(); }`,
    declare: (arrays) => ["static int nodes;", ...arrays.map((name) => `static int[] ${name} = new int[4000001];`)],
    names: [
      "static List<String> names = new ArrayList<>();\nstatic Map<String, Integer> numbers = new HashMap<>();",
      `static int node_of(String name) {
    if (!numbers.containsKey(name)) {
        numbers.put(name, nodes);
        names.add(name);
        MAKE_SET(nodes);
    }
    return numbers.get(name);
}`,
    ],
    depth: 1,
    tail: (isDeep) => `    public static void main(String[] args) throws Exception {
        words = new StringTokenizer(new Scanner(System.in).useDelimiter("\\\\A").next());
${
  isDeep
    ? `        Thread deep = new Thread(null, Main::solve, "solve", 1 << 28);
        deep.start();
        deep.join();`
    : "        solve();"
}
        out.flush();
    }
}`,
  },
};
