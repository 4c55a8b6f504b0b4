# {"format": "food-chain", "inputs": ["6 8\n2 5 6\n1 1 6\n1 1 1\n2 5 2\n1 5 3\n2 1 4\n1 1 2\n2 4 1\n"], "arrays": ["kind"]}
import sys


def main():
    data = list(map(int, sys.stdin.buffer.read().split()))
    n, k = data[:2]
    fa = list(range(n + 1))
    kind = [0] * (n + 1)

    def find(x):
        trail = []
        while fa[x] != x:
            trail.append(x)
            x = fa[x]
        for v in reversed(trail):  # bug 17: for v in trail:
            kind[v] = (kind[v] + kind[fa[v]]) % 3
            fa[v] = x
        return x

    false = 0
    for i in range(k):
        d, x, y = data[2 + 3 * i:5 + 3 * i]
        if max(x, y) > n:
            false += 1
            continue
        rx, ry = find(x), find(y)
        gap = (kind[y] + d - 1 - kind[x]) % 3
        if rx != ry:
            fa[rx] = ry
            kind[rx] = gap
        elif gap:
            false += 1
    print(false)


main()
