"""Counts the sets after the unions on standard input, with union by size and path halving."""

import sys


def main() -> None:
    words = sys.stdin.buffer.read().split()
    sets, unions = int(words[0]), int(words[1])
    parent, size = list(range(sets)), [1] * sets

    def find(x: int) -> int:
        while parent[x] != x:
            parent[x] = parent[parent[x]]
            x = parent[x]
        return x

    for index in range(unions):
        a, b = find(int(words[2 + 2 * index])), find(int(words[3 + 2 * index]))
        if a != b:
            if size[a] < size[b]:
                a, b = b, a
            parent[b] = a
            size[a] += size[b]
            sets -= 1
    print(sets)


main()
