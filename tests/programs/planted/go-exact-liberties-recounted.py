# {"format": "infinite-go", "inputs": ["1\n9\n1 3\n1 2\n3 3\n2 3\n1 1\n2 2\n2 1\n3 2\n3 1\n"], "arrays": ["liberty"]}
import sys
from collections import Counter

read = sys.stdin.readline
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


class Board:
    def __init__(self):
        self.parent = {}
        self.liberty = {}
        self.stones = {}
        self.side = {}

    def find(self, p):
        if self.parent[p] != p:
            self.parent[p] = self.find(self.parent[p])
        return self.parent[p]

    def beside(self, p):
        cells = [(p[0] + dr, p[1] + dc) for dr, dc in STEPS]
        return [q for q in cells if min(q) >= 1]

    def groups_beside(self, p):
        return {self.find(q) for q in self.beside(p) if q in self.side}

    def lift(self, root):
        gone = self.stones[root]
        for p in gone:
            del self.side[p]
        for p in gone:
            for g in self.groups_beside(p):
                self.liberty[g] += 1

    def put(self, p, who):
        groups = sorted(self.groups_beside(p))
        self.parent[p] = p
        self.stones[p] = [p]
        self.side[p] = who
        root = p
        for g in groups:
            if self.side[g] != who:
                self.liberty[g] -= 1
                continue
            if len(self.stones[g]) >= len(self.stones[root]):
                g, root = root, g
            self.parent[g] = root
            self.stones[root] += self.stones[g]
        free = {q for s in self.stones[root] for q in self.beside(s) if q not in self.side}
        self.liberty[root] = len(free)  # bug: self.liberty[p] = len(free)
        for g in groups:
            if self.side[g] != who and self.liberty[g] == 0:
                self.lift(g)
        if self.liberty[root] == 0:
            self.lift(root)


for case in range(int(read())):
    game = Board()
    for k in range(int(read())):
        r, c = map(int, read().split())
        game.put((r, c), k & 1)
    left = Counter(game.side.values())
    print(left[0], left[1])
