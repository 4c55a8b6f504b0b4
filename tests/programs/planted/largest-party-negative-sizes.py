# {"inputs": ["6 4\n1 2\n3 4\n3 5\n2 4\n"], "arrays": []}
import sys
input = sys.stdin.readline


class UnionFind:
    def __init__(self, n):
        self.parents = [-1] * n
        self.groups = n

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
        self.parents[x] += self.parents[y]  # bug: self.parents[x] -= 1
        self.parents[y] = x
        self.groups -= 1

    def size(self, x):
        return -self.parents[self.find(x)]


N, M = map(int, input().split())
uf = UnionFind(N)
best = 1
for _ in range(M):
    A, B = map(int, input().split())
    uf.union(A - 1, B - 1)
    best = max(best, uf.size(A - 1))
    print(best, uf.groups)
