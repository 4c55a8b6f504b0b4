# {"inputs": ["3 4\n1101\n0111\n1000\n"], "arrays": ["area"]}
class Islands:
    def __init__(self, cells):
        self.id = list(range(cells))
        self.area = [1] * cells

    def root(self, i):
        while i != self.id[i]:
            i = self.id[i]
        return i

    def union(self, p, q):
        i = self.root(p)
        j = self.root(q)
        if i == j:
            return
        if self.area[i] < self.area[j]:
            self.id[i] = j
            self.area[j] += self.area[i]  # bug: self.area[j] += 1
        else:
            self.id[j] = i
            self.area[i] += self.area[j]


rows, cols = map(int, input().split())
sea = [input().strip() for _ in range(rows)]
islands = Islands(rows * cols)
land = [(r, c) for r in range(rows) for c in range(cols) if sea[r][c] == "1"]
for r, c in land:
    here = r * cols + c
    if r > 0 and sea[r - 1][c] == "1":
        islands.union(here, here - cols)
    if c > 0 and sea[r][c - 1] == "1":
        islands.union(here, here - 1)
print(max((islands.area[islands.root(r * cols + c)] for r, c in land), default=0))
