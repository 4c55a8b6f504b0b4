# {"inputs": ["6 7\nM 1 2\nM 2 3\nM 3 4\nC 1\nM 5 6\nM 6 2\nC 5\n"], "arrays": ["below", "height"]}
import sys


def bottom(x):
    chain = []
    while base[x] != x:
        chain.append(x)
        x = base[x]
    for c in reversed(chain):  # bug 11: for c in chain:
        below[c] += below[base[c]]
        base[c] = x
    return x


n, p = map(int, input().split())
base = [i for i in range(n + 1)]
below = [0 for _ in range(n + 1)]
height = [1 for _ in range(n + 1)]
for line in sys.stdin.read().splitlines()[:p]:
    op, *args = line.split()
    if op == "M":
        x, y = bottom(int(args[0])), bottom(int(args[1]))
        if x != y:
            base[x] = y
            below[x] = height[y]
            height[y] += height[x]
    else:
        x = int(args[0])
        bottom(x)
        print(below[x])
