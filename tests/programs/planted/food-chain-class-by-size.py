# {"format": "food-chain", "inputs": ["5 6\n2 1 2\n2 3 1\n2 2 3\n1 4 3\n2 4 1\n2 6 1\n"], "arrays": ["shift", "size"]}
import sys


class ModularDSU:
    def __init__(self, n: int, mod: int) -> None:
        self.mod = mod
        self.parent = list(range(n))
        self.size = [1] * n
        self.shift = [0] * n

    def find(self, x: int) -> int:
        p = self.parent[x]
        if p == x:
            return x
        root = self.find(p)
        self.shift[x] = (self.shift[x] + self.shift[p]) % self.mod
        self.parent[x] = root
        return root

    def relate(self, x: int, y: int, gap: int) -> bool:
        rx, ry = self.find(x), self.find(y)
        w = (self.shift[x] + gap - self.shift[y]) % self.mod
        if rx == ry:
            return w == 0
        if self.size[rx] < self.size[ry]:
            rx, ry, w = ry, rx, -w  # bug 29: rx, ry = ry, rx
        self.parent[ry] = rx
        self.shift[ry] = w % self.mod
        self.size[rx] += self.size[ry]
        return True


def main() -> None:
    n, k = map(int, sys.stdin.readline().split())
    animals = ModularDSU(n + 1, 3)
    lies = 0
    for _ in range(k):
        kind, x, y = map(int, sys.stdin.readline().split())
        if max(x, y) > n or not animals.relate(x, y, kind - 1):
            lies += 1
    print(lies)


if __name__ == "__main__":
    main()
