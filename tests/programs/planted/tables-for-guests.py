# {"inputs": ["2\n5 3\n1 2\n2 3\n4 5\n5 1\n2 5\n", "1\n4 2\n1 2\n3 4\n"], "arrays": []}
group = [0] * 101


def reset(n):
    for i in range(1, n + 1):  # bug: for i in range(1, n):
        group[i] = i


def find(x):
    return x if group[x] == x else find(group[x])


def merge(x, y):
    fx = find(x)
    fy = find(y)
    if fx != fy:
        group[fx] = fy


t = int(input())
for case in range(t):
    n, m = map(int, input().split())
    reset(n)
    for k in range(m):
        a, b = map(int, input().split())
        merge(a, b)
    tables = 0
    for i in range(1, n + 1):
        if group[i] == i:
            tables += 1
    print(tables)
