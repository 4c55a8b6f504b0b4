names = input().split()
parent = {name: name for name in names}
for name in names:
    parent["-" + name] = "-" + name


def find(x: str) -> str:
    while parent[x] != x:
        x = parent[x]
    return x


for _ in range(int(input())):
    a, b = input().split()
    if find(a) == find(b):
        print(a, b, "are friends")
    else:
        parent[find("-" + b)] = find(a)
        parent[find("-" + a)] = find(b)
