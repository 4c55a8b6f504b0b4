# {"inputs": ["3 2\na b 2\nb c 3\nc d 5\na d\nb d\n"], "arrays": ["weight"]}
m, q = map(int, input().split())
root, weight = {}, {}


def find(x):
    if root[x] != x:
        above = root[x]
        root[x] = find(above)
        weight[x] *= weight[above]  # bug: weight[x] *= weight[root[x]]  # bug: weight[x] += weight[above]
    return root[x]


for _ in range(m):
    a, b, ratio = input().split()
    for name in a, b:
        if name not in root:
            root[name], weight[name] = name, 1.0
    ra, rb = find(a), find(b)
    root[ra] = rb
    weight[ra] = float(ratio) * weight[b] / weight[a]
for _ in range(q):
    a, b = input().split()
    find(a), find(b)  # bug 25: pass
    print(weight[a] / weight[b])
