# {"format": "food-chain", "inputs": ["6 10\n1 5 6\n2 5 1\n1 3 1\n1 5 4\n2 3 5\n1 7 6\n1 1 2\n2 4 3\n2 6 5\n1 7 6\n"], "arrays": ["dist"]}
import sys


def find(x):
    total = 0
    while up[x] != x:
        father = up[x]
        dist[x] += dist[father]
        up[x] = up[father]
        total += dist[x]
        x = up[x]
    return x, total


def main():
    false = 0
    for _ in range(k):
        kind, x, y = map(int, sys.stdin.readline().split())
        if max(x, y) > n:
            false += 1
            continue
        rx, dx = find(x)
        ry, dy = find(y)
        if rx == ry:
            false += (dx - dy - kind + 1) % 3 != 0
        else:
            up[rx] = ry
            dist[rx] = dy - dx + kind - 1  # bug: dist[rx] = dx - dy + kind - 1
    print(false)


n, k = map(int, sys.stdin.readline().split())
up = [i for i in range(n + 1)]
dist = [0] * (n + 1)
main()
