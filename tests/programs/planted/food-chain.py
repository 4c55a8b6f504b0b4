# {"format": "food-chain", "inputs": ["5 6\n2 4 5\n2 3 4\n2 2 3\n2 1 2\n2 1 5\n1 2 5\n", "5 8\n2 1 2\n2 3 4\n2 2 2\n1 9 1\n2 1 3\n2 5 1\n1 2 3\n1 5 4\n", "4 6\n2 1 2\n2 2 3\n2 3 4\n1 1 4\n2 1 2\n2 3 1\n"], "arrays": ["kind"]}
n, k = map(int, input().split())
up = list(range(n + 1))
kind = [0] * (n + 1)


def find(x):
    path = []
    while up[x] != x:
        path.append(x)
        x = up[x]
    for node in reversed(path):  # bug 13: for node in path:
        kind[node] = (kind[node] + kind[up[node]]) % 3
        up[node] = x
    return x


lies = 0
for _ in range(k):
    t, a, b = map(int, input().split())
    if a > n or b > n or (t == 2 and a == b):
        lies += 1
        continue
    ra, rb = find(a), find(b)
    if ra == rb:
        lies += (kind[b] - kind[a]) % 3 != t - 1  # unnamed: lies += (kind[b] - kind[a]) != t - 1
    else:
        up[rb] = ra
        kind[rb] = (kind[a] - kind[b] + t - 1) % 3  # bug: kind[rb] = (kind[b] - kind[a] + t - 1) % 3  # bug: kind[rb] = t - 1
print(lies)
