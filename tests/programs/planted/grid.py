# {"format": "grid", "inputs": ["3 5\n1 1 D\n1 1 R\n1 2 D\n2 1 R\n2 2 D\n", "3 7\n2 2 R\n1 1 R\n1 2 R\n1 3 D\n2 1 D\n1 2 D\n1 1 D\n"], "arrays": []}
n, m = map(int, input().split())
f = list(range(n * n + n))  # bug: f = list(range(n))


def find(x):
    return x if f[x] == x else find(f[x])


for move in range(1, m + 1):
    x, y, way = input().split()
    a = (int(x) - 1) * n + int(y) - 1
    b = a + n if way == "D" else a + 1
    if find(a) == find(b):  # bug: if f[a] == f[b]:
        print(move)  # unnamed: print(move - 1)
        break
    f[find(a)] = find(b)  # unnamed: f[find(a)] = find(a + 1)
else:
    print("draw")
