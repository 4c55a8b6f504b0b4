# {"inputs": ["3 3\na b 2\nb c 3\nc d 0.5\na c\nd a\na x\n"], "arrays": ["factor"]}
from collections import defaultdict

base = {}
factor = defaultdict(lambda: 1.0)


def find(name):
    parent = base.setdefault(name, name)
    if parent == name:
        return name, 1.0
    root, scale = find(parent)
    base[name] = root
    factor[name] *= scale  # bug: factor[name] *= factor[root]
    return root, factor[name]


equations, queries = map(int, input().split())
for _ in range(equations):
    a, b, value = input().split()
    ra, wa = find(a)
    rb, wb = find(b)
    if ra != rb:
        base[ra] = rb
        factor[ra] = float(value) * wb / wa
for _ in range(queries):
    a, b = input().split()
    answer = -1.0
    if a in base and b in base:
        ra, wa = find(a)
        rb, wb = find(b)
        if ra == rb:
            answer = wa / wb
    print(f"{answer:.3f}")
