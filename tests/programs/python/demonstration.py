# problem: components; forest: root
class DSU:
    def __init__(self, n):
        self.root = list(range(n))
        self.rank = [1] * n
        self.count = n
    def find(self, x):
        if x == self.root[x]:
            return x
        self.root[x] = self.find(self.root[x])
        return self.root[x]
    def union(self, x, y):
        x, y = self.find(x), self.find(y)
        if x != y:
            if self.rank[x] < self.rank[y]:
                x, y = y, x
            self.root[y] = x
            self.rank[x] += self.rank[y]
            self.count -= 1
demo = DSU(12)
demo.union(10, 11)
demo.union(11, 9)
print(demo.count)
class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        self.uf = DSU(n)
        for a, b in edges:
            self.uf.union(a, b)
        return self.uf.count
