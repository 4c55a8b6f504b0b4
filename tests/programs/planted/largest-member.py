# {"inputs": ["6 6\n1 2\n3 4\n2 4\n5 6\n1 3\n6 1\n", "7 6\n1 2\n3 2\n4 5\n5 3\n7 6\n1 4\n", "5 3\n1 2\n2 3\n3 4\n"], "arrays": ["top", "rank"]}
n, m = map(int, input().split())
boss, top, rank = {}, {}, {}


def find(x):
    if x not in boss:
        boss[x], top[x], rank[x] = x, x * 7 % 5, 0
    while boss[x] != x:
        boss[x] = boss[boss[x]]
        x = boss[x]
    return x


for _ in range(m):
    a, b = map(int, input().split())
    x, y = find(a), find(b)
    if x != y:
        if rank[x] > rank[y]:
            x, y = y, x
        boss[x] = y
        if rank[x] == rank[y]:
            rank[y] += 1
        top[y] = max(top[y], top[x])  # bug: top[x] = max(top[y], top[x])
    print(top[find(b)])  # bug: print(top[b])
