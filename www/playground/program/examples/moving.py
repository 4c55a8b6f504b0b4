n, m = map(int, input().split())
parent = [n + i for i in range(n)] * 2
size = [0] * n + [1] * n


def find(x: int) -> int:
    while parent[x] != x:
        x = parent[x]
    return x


for _ in range(m):
    command, first, second = input().split()
    x = int(first)
    a, b = find(x), find(int(second))
    if a != b and command == "union":
        parent[a] = b
        size[b] += size[a]
    elif a != b:
        parent[x] = b
        size[a] -= 1
        size[b] += 1
print(size[find(0)], size[find(1)])
