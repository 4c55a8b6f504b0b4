# {"format": "galaxy", "inputs": ["10\nM 6 3\nM 1 2\nM 2 6\nM 4 5\nC 1 5\nM 6 4\nC 1 4\nC 3 4\nC 3 1\nC 6 3\n"], "arrays": ["offset", "length"]}
import sys

sys.setrecursionlimit(100000)


class Columns:
    def __init__(self, n):
        self.front = list(range(n + 1))
        self.offset = [0] * (n + 1)
        self.length = [1] * (n + 1)

    def head(self, ship):
        ahead = self.front[ship]
        if ahead != ship:
            self.front[ship] = self.head(ahead)
            self.offset[ship] += self.offset[ahead]
        return self.front[ship]

    def move(self, i, j):
        hi, hj = self.head(i), self.head(j)
        if hi == hj:
            return
        self.front[hi] = hj
        self.offset[hi] = self.length[hj]  # bug: self.offset[hi] = self.length[j]
        self.length[hj] += self.length[hi]

    def between(self, i, j):
        if self.head(i) != self.head(j):
            return -1
        return max(0, abs(self.offset[i] - self.offset[j]) - 1)


fleet = Columns(30000)
for _ in range(int(sys.stdin.readline())):
    order, i, j = sys.stdin.readline().split()
    if order == "M":
        fleet.move(int(i), int(j))
    else:
        print(fleet.between(int(i), int(j)))
