# {"inputs": ["5 2\n2 3 2\n2 3 1\n5 2\n3 1 3 0\n3 3 2 0\n0 0\n"], "arrays": ["group_size"]}
LIMIT = 100
father = [0] * LIMIT
group_size = [1] * LIMIT


def make_sets(n):
    for i in range(n):
        father[i], group_size[i] = i, 1  # bug: father[i] = i


def find_set(x):
    while x != father[x]:
        father[x] = father[father[x]]
        x = father[x]
    return x


def union_sets(x, y):
    x, y = find_set(x), find_set(y)
    if x == y:
        return
    father[y] = x
    group_size[x] = group_size[x] + group_size[y]


while True:
    n, m = map(int, input().split())
    if n == 0:
        break
    make_sets(n)
    for _ in range(m):
        k, first, *rest = map(int, input().split())
        for student in rest:
            union_sets(first, student)
    print(group_size[find_set(0)])
