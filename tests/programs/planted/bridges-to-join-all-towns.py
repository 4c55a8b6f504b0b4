# {"inputs": ["6 3\n1 2\n3 4\n2 4\n"], "arrays": []}
n, m = map(int, input().split())
p = [i for i in range(n)]


def find(x):
    if p[x] != x:
        p[x] = find(p[x])
    return p[x]


for _ in range(m):
    a, b = [int(t) - 1 for t in input().split()]
    p[find(a)] = find(b)

groups = set()
for i in range(n):
    groups.add(find(i))  # bug: groups.add(p[i])
print(len(groups), len(groups) - 1)
