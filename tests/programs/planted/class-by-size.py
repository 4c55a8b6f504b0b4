# {"inputs": ["6 6\n1 2\n3 4\n2 4\n5 6\n1 3\n6 1\n", "7 6\n1 2\n3 2\n4 5\n5 3\n7 6\n1 4\n", "5 3\n1 2\n2 3\n3 4\n"], "arrays": ["size"]}
class Sets:
    def __init__(self, n):
        self.up = list(range(n))
        self.size = [1] * n

    def find(self, x):
        if self.up[x] != x:
            self.up[x] = self.find(self.up[x])
        return self.up[x]  # bug: return x

    def same(self, a, b):
        return self.find(a) == self.find(b)  # bug: return self.up[a] == self.up[b]

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a == b:
            return
        if self.size[a] < self.size[b]:
            a, b = b, a
        self.size[a] += self.size[b]  # bug: self.size[b] += self.size[a]  # bug: self.size[a] += self.size[a]
        self.up[b] = a


n, m = map(int, input().split())
sets = Sets(n)
for _ in range(m):
    a, b = map(int, input().split())
    sets.union(a - 1, b - 1)
print(sets.same(0, 3), sets.same(n - 1, 1), sets.same(1, 3), max(sets.size))
