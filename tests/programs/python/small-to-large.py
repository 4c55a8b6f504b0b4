# problem: luogu; forest: owner
n, m = map(int, input().split())
owner = list(range(n + 1))
members = [[i] for i in range(n + 1)]
def merge(a, b):
    a, b = owner[a], owner[b]
    if a != b:
        if len(members[a]) > len(members[b]):
            a, b = b, a
        while members[a]:
            v = members[a].pop()
            owner[v] = b
            members[b].append(v)
for _ in range(m):
    z, a, b = map(int, input().split())
    if z == 1:
        merge(a, b)
    else:
        print("Y" if owner[a] == owner[b] else "N")
