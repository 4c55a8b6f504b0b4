# {"inputs": ["6 3\n1 2\n2 3\n5 6\n"], "arrays": ["size"]}
class Classes:
    def __init__(self, n):
        self.id = list(range(n + 1))
        self.size = [0] * (n + 1)
        for pupil in range(1, n + 1):  # bug 7: for pupil in range(1, n):
            self.size[pupil] = 1

    def root(self, p):
        while p != self.id[p]:
            self.id[p], p = self.id[self.id[p]], self.id[p]
        return p

    def merge(self, p, q):
        i, j = self.root(p), self.root(q)
        if i == j:
            return
        if self.size[i] < self.size[j]:
            self.id[i] = j
            self.size[j] += self.size[i]
        else:
            self.id[j] = i
            self.size[i] += self.size[j]


n, m = map(int, input().split())
school = Classes(n)
for _ in range(m):
    school.merge(*map(int, input().split()))
sizes = [school.size[p] for p in range(1, n + 1) if school.root(p) == p]
print(len(sizes))
print(*sorted(sizes, reverse=True))
