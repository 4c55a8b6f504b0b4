# {"inputs": ["7 9\n3 4\n2 5\n1 6\n7 4\n2 7\n1 2\n3 5\n7 6\n5 7\n"], "arrays": ["members"]}
N, M = map(int, input().split())
par = [*range(N + 1)]
members = [1] * (N + 1)
known = [0] * (N + 1)


def root(x):
    while par[x] != x:
        x = par[x]
    return x


def unite(x, y):
    x = root(x)
    y = root(y)
    if x != y:
        if members[x] > members[y]:
            x, y = y, x
        par[x] = y
        members[y] += members[x]


def size(x):
    return members[root(x)]  # bug: return members[x]


for _ in range(M):
    A, B = map(int, input().split())
    known[A] += 1
    known[B] += 1
    unite(A, B)
print(*[size(i) - known[i] - 1 for i in range(1, N + 1)])
