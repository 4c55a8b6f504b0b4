n = int(input())
parent = list(range(n + 1))


def find(x: int) -> int:
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]


for wanted in map(int, input().split()):
    seat = find(wanted)
    print(seat)
    parent[seat] = find(seat + 1)
