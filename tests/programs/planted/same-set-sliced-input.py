# {"format": "luogu", "inputs": ["5 10\n1 4 5\n1 5 3\n1 4 1\n1 1 2\n2 3 5\n1 5 2\n1 2 5\n2 2 4\n2 2 4\n2 4 3\n"], "arrays": []}
import sys

data = list(map(int, sys.stdin.buffer.read().split()))
n, m = data[:2]
fa = [*range(n + 1)]


def gf(x):
    r = x
    while r != fa[r]:
        r = fa[r]
    while x != r:
        fa[x], x = r, fa[x]
    return r


same = lambda x, y: gf(x) == gf(y)
out = []
for z, x, y in zip(data[2::3], data[3::3], data[4::3]):
    if z == 1:
        fa[gf(x)] = gf(y)  # bug: fa[fa[x]] = gf(y)
    else:
        out.append("Y" if same(x, y) else "N")
print("\n".join(out))
