# {"format": "library-checker", "inputs": ["8 10\n0 5 7\n0 7 1\n0 0 4\n1 0 4\n0 6 5\n0 5 2\n0 4 0\n0 4 1\n1 7 5\n1 7 0\n"], "arrays": ["_size"]}
import sys


class UnionFind:
    __slots__ = ("_parent", "_size")

    def __init__(self, n: int) -> None:
        self._parent = list(range(n))
        self._size = [1] * n

    def leader(self, a: int) -> int:
        parent = self._parent
        if parent[a] != a:
            parent[a] = self.leader(parent[a])
        return parent[a]

    def merge(self, a: int, b: int) -> None:
        x, y = self.leader(a), self.leader(b)
        if x == y:
            return
        if self._size[x] < self._size[y]:
            self._parent[x] = y  # bug: self._parent[a] = y
            self._size[y] += self._size[x]
        else:
            self._parent[y] = x
            self._size[x] += self._size[y]

    def same(self, a: int, b: int) -> bool:
        return self.leader(a) == self.leader(b)


def main() -> None:
    read = sys.stdin.buffer.readline
    n, q = map(int, read().split())
    uf = UnionFind(n)
    for _ in range(q):
        t, u, v = map(int, read().split())
        if t:
            print(int(uf.same(u, v)))
        else:
            uf.merge(u, v)


if __name__ == "__main__":
    main()
