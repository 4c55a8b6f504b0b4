# {"format": "luogu", "inputs": ["6 8\n1 1 2\n1 3 4\n2 2 4\n1 2 4\n2 1 3\n1 5 6\n2 4 1\n2 5 3\n"], "arrays": ["rank"]}
import sys

data = list(map(int, sys.stdin.buffer.read().split()))
n, m = data[0], data[1]
fa = [i for i in range(n + 1)]
rank = [0] * (n + 1)


def find(x):
    while fa[x] != x:
        fa[x] = fa[fa[x]]
        x = fa[x]
    return x


def union(x, y):
    root_x = find(x)
    root_y = find(y)
    if root_x == root_y:
        return
    if rank[root_x] < rank[root_y]:
        fa[root_x] = root_y
    elif rank[root_x] > rank[root_y]:
        fa[root_y] = root_x
    else:
        fa[root_y] = root_x  # bug: fa[y] = root_x
        rank[root_x] += 1


out = []
for i in range(m):
    z, x, y = data[2 + 3 * i:5 + 3 * i]
    if z == 1:
        union(x, y)
    else:
        out.append("Y" if find(x) == find(y) else "N")
print("\n".join(out))
