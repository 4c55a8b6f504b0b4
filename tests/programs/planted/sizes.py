# {"inputs": ["4 3\n1 2\n3 4\n1 3\n", "6 6\n1 2\n3 4\n2 4\n5 6\n1 3\n6 1\n", "7 6\n1 2\n3 2\n4 5\n5 3\n7 6\n1 4\n", "5 3\n1 2\n2 3\n3 4\n"], "arrays": ["size"]}
n, m = map(int, input().split())
parent = list(range(n + 1))  # bug: parent = list(range(n))
size = [1] * (n + 1)


def find(x):
    while parent[x] != x:  # bug 10: if parent[x] != x:
        x = parent[x]
    return x


for _ in range(m):
    a, b = map(int, input().split())
    ra, rb = find(a), find(b)  # bug: ra, rb = parent[a], parent[b]
    if ra != rb:  # bug 18: if True:
        parent[ra] = rb
        size[rb] += size[ra]  # bug: size[ra] += size[rb]  # bug: size[rb] += 1  # bug: size[rb] += size[a]  # bug: size[rb] = size[ra] + 1
    print(size[find(a)])  # bug: print(size[a])  # bug: print(size[parent[a]])
print(len({find(i) for i in range(1, n + 1)}))  # bug: print(len({parent[i] for i in range(1, n + 1)}))  # unnamed: print(len({find(i) for i in range(n + 1)}))
