n, m = map(int, input().split())
parent = list(range(n))
size = [1] * n


def find(x: int) -> int:
    while parent[x] != x:
        x = parent[x]
    return x


for _ in range(m):
    a, b = map(int, input().split())
    a, b = find(a), find(b)
    if a != b:
        if size[a] < size[b]:
            a, b = b, a
        parent[b] = a
        size[a] += size[b]
    print(size[a])
