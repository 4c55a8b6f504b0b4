# {"inputs": ["5 6\n4 5\n1 4\n2 3\n2 5\n3 4\n1 2\n", "6 5\n5 6\n1 5\n2 4\n3 4\n1 2\n"], "arrays": []}
class UnionFind():
    def __init__(self, n):
        self.parents = [-1] * n

    def find(self, x):
        if self.parents[x] < 0:
            return x
        self.parents[x] = self.find(self.parents[x])
        return self.parents[x]

    def union(self, x, y):
        x = self.find(x)
        y = self.find(y)
        if x == y:
            return
        if self.parents[x] > self.parents[y]:
            x, y = y, x
        self.parents[x] += self.parents[y]
        self.parents[y] = x

    def size(self, x):
        return -self.parents[self.find(x)]  # bug: return -self.parents[x]

    def same(self, x, y):
        return self.find(x) == self.find(y)


N, M = map(int, input().split())
AB = [[int(v) - 1 for v in input().split()] for _ in range(M)]
uf = UnionFind(N)
apart = N * (N - 1) // 2
ans = []
for a, b in AB[::-1]:
    ans.append(apart)
    if not uf.same(a, b):
        apart -= uf.size(a) * uf.size(b)
        uf.union(a, b)
print(*ans[::-1], sep="\n")
