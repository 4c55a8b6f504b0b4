# {"inputs": ["3 3 9\n0 0\n0 1\n2 0\n2 1\n1 0\n1 2\n2 2\n1 1\n0 2\n"], "arrays": ["rank"]}
class UnionFind:
    def __init__(self):
        self.parent = {}
        self.rank = {}
        self.count = 0

    def make(self, x):
        self.parent[x] = x
        self.rank[x] = 0
        self.count += 1

    def find(self, x):
        while self.parent[x] != x:
            self.parent[x] = self.parent[self.parent[x]]
            x = self.parent[x]
        return x

    def union(self, x, y):
        rx, ry = self.find(x), self.find(y)  # bug: rx, ry = self.parent[x], self.parent[y]
        if rx == ry:
            return
        if self.rank[rx] > self.rank[ry]:
            rx, ry = ry, rx
        self.parent[rx] = ry
        if self.rank[rx] == self.rank[ry]:
            self.rank[ry] += 1
        self.count -= 1


rows, cols, k = map(int, input().split())
uf = UnionFind()
for _ in range(k):
    r, c = map(int, input().split())
    if (r, c) not in uf.parent:
        uf.make((r, c))
        for cell in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
            if cell in uf.parent:
                uf.union((r, c), cell)
    print(uf.count)
