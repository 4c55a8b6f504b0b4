n, m = map(int, input().split())
parent = list(range(n))
size = [1] * n
linked: list[tuple[int, int]] = []


def find(x: int) -> int:
    while parent[x] != x:
        x = parent[x]
    return x


def union(a: int, b: int) -> None:
    a, b = find(a), find(b)
    if size[a] < size[b]:
        a, b = b, a
    linked.append((a, b))
    if a != b:
        parent[b] = a
        size[a] += size[b]


def undo() -> None:
    a, b = linked.pop()
    if a != b:
        size[a] -= size[b]
        parent[b] = b


for _ in range(m):
    command, *nodes = input().split()
    if command == "union":
        union(int(nodes[0]), int(nodes[1]))
    else:
        undo()
print(size[find(0)])
