# {"inputs": ["5 4\n100 -75 -25 -42 42\n0 1\n0 2\n3 4\n1 2\n", "4 3\n10 5 -15 0\n0 1\n1 0\n1 2\n"], "arrays": ["owed"]}
def find(parent, i):
    if parent[i] == i:
        return i
    parent[i] = find(parent, parent[i])
    return parent[i]


def union(parent, owed, i, j):
    ri = find(parent, i)
    rj = find(parent, j)
    if ri == rj:  # bug 15: if i == j:
        return
    parent[rj] = ri
    owed[ri] += owed[rj]


def main():
    n, m = [int(t) for t in input().split()]
    owed = [int(t) for t in input().split()]
    parent = list(range(n))
    for _ in range(m):
        i, j = [int(t) for t in input().split()]
        union(parent, owed, i, j)
    if all(owed[i] == 0 for i in range(n) if parent[i] == i):
        print("POSSIBLE")
    else:
        print("IMPOSSIBLE")


main()
