# {"inputs": ["2\n4 5\n3 1 9 4\n1 1 2\n2 2\n1 2 3\n2 1\n2 4\n2 2\n5 6\n1 1 2\n2 1\n"], "arrays": ["best"]}
import sys

tokens = iter(sys.stdin.read().split())
nxt = lambda: int(next(tokens))
LIMIT = 100
leader = [0] * (LIMIT + 1)
best = [0] * (LIMIT + 1)


def find(x):
    if leader[x] != x:
        leader[x] = find(leader[x])
    return leader[x]


def solve():
    n, q = nxt(), nxt()
    for i in range(1, n + 1):
        leader[i] = i
        best[i] = nxt()
    for _ in range(q):
        if nxt() == 1:
            x, y = nxt(), nxt()
            rx, ry = find(x), find(y)
            leader[ry] = rx
            best[rx] = max(best[rx], best[ry])  # bug: best[x] = max(best[rx], best[ry])
        else:
            print(best[find(nxt())])


for _ in range(nxt()):
    solve()
