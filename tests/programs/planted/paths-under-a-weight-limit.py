# {"inputs": ["5 3\n1 2 1\n3 4 2\n1 3 3\n4 5 6\n3 1 6\n"], "arrays": ["cnt"]}
import sys
input = sys.stdin.readline


def get(v):
    while v != dsu[v]:
        dsu[v] = dsu[dsu[v]]
        v = dsu[v]
    return v


n, q = map(int, input().split())
edges = sorted((tuple(map(int, input().split())) for _ in range(n - 1)), key=lambda e: -e[2])
limits = list(map(int, input().split()))
dsu = list(range(n + 1))
cnt = [1] * (n + 1)
res = [0] * q
pairs = 0
for i in sorted(range(q), key=limits.__getitem__):
    while edges and edges[-1][2] <= limits[i]:
        u, v, w = edges.pop()
        a, b = get(u), get(v)
        pairs += cnt[a] * cnt[b]  # bug: pairs += cnt[u] * cnt[v]
        dsu[a] = b
        cnt[b] += cnt[a]
    res[i] = pairs
print(*res)
