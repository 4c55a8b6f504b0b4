# {"format": "grid", "inputs": ["3 10\n1 3 D\n1 2 R\n3 1 R\n1 2 D\n1 1 D\n2 3 D\n2 1 D\n3 2 R\n2 1 R\n2 2 D\n"], "arrays": []}
import sys

n, m = map(int, sys.stdin.readline().split())
p = [-1] * (n * n)


def root(v):
    while p[v] >= 0:  # bug 11: if p[v] >= 0:
        v = p[v]
    return v


result = "draw"
for move in range(1, m + 1):
    x, y, d = sys.stdin.readline().split()
    u = (int(x) - 1) * n + int(y) - 1
    a = root(u)
    b = root(u + n if d == "D" else u + 1)
    if a == b:
        result = move
        break
    if p[a] > p[b]:
        a, b = b, a
    p[a] += p[b]
    p[b] = a
print(result)
