# problem: food-chain; forest: p
n, k = map(int, input().split())
p, d, lies = list(range(n + 1)), [0] * (n + 1), 0
def find(x):
    if p[x] != x:
        root = find(p[x])
        d[x] = (d[x] + d[p[x]]) % 3
        p[x] = root
    return p[x]
for _ in range(k):
    kind, x, y = map(int, input().split())
    if max(x, y) > n:
        lies += 1
    elif find(x) == find(y):
        lies += (d[x] - d[y] - kind + 1) % 3 != 0
    else:
        root = find(x)
        p[root], d[root] = find(y), (d[y] - d[x] + kind - 1) % 3
print(lies)
