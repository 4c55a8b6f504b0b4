# {"inputs": ["6 6\n1 2\n3 4\n2 4\n5 6\n1 3\n6 1\n", "7 6\n1 2\n3 2\n4 5\n5 3\n7 6\n1 4\n", "5 3\n1 2\n2 3\n3 4\n"], "arrays": ["count"]}
n, m = map(int, input().split())
up = list(range(n + 1))


def find(x):
    if up[x] != x:
        up[x] = find(up[x])
    return up[x]


for _ in range(m):
    a, b = map(int, input().split())
    up[find(a)] = find(b)
count = [0] * (n + 1)
for i in range(1, n + 1):
    count[find(i)] += 1  # bug: count[up[i]] += 1
print(count[find(1)], max(count))  # bug: print(count[1], max(count))
