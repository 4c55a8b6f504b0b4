# problem: luogu; forest: parents
class UnionFind:
    def __init__(self, n):
        self.parents = [-1] * n
    def root(self, x):
        if self.parents[x] < 0:
            return x
        self.parents[x] = self.root(self.parents[x])
        return self.parents[x]
    def unite(self, x, y):
        x, y = self.root(x), self.root(y)
        if x == y:
            return
        if self.parents[x] > self.parents[y]:
            x, y = y, x
        self.parents[x] += self.parents[y]
        self.parents[y] = x
(n, m), *queries = [map(int, line.split()) for line in open(0)]
uf = UnionFind(n + 1)
for z, a, b in queries:
    if z == 1:
        uf.unite(a, b)
    else:
        print("NY"[uf.root(a) == uf.root(b)])
