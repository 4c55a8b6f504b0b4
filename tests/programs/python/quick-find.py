# problem: luogu; forest: id
class QuickFind:
    def __init__(self, n):
        self.id = list(range(n))
    def find(self, p):
        return self.id[p]
    def union(self, p, q):
        old, new = self.find(p), self.find(q)
        for i in range(len(self.id)):
            if self.id[i] == old:
                self.id[i] = new
n, m = map(int, input().split())
sets = QuickFind(n + 1)
for _ in range(m):
    z, a, b = map(int, input().split())
    if z == 1:
        sets.union(a, b)
    else:
        print("Y" if sets.find(a) == sets.find(b) else "N")
