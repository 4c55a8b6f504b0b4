# {"format": "grid", "inputs": ["3 9\n3 2 R\n2 2 D\n2 1 R\n2 2 R\n1 1 D\n3 1 R\n1 2 D\n1 2 R\n1 3 D\n", "3 5\n2 3 D\n1 2 D\n1 1 D\n3 1 R\n2 1 D\n"], "arrays": []}
def find(x):
    root = x
    while p[root] != root:
        root = p[root]
    while p[x] != root:
        p[x], x = root, p[x]
    return root  # bug: return x


n, m = map(int, input().split())
p = list(range(n * n))
answer = "draw"
for move in range(1, m + 1):
    r, c, way = input().split()
    a = (int(r) - 1) * n + int(c) - 1
    b = a + n if way == "D" else a + 1
    pa, pb = find(a), find(b)
    if pa == pb:
        answer = move
        break
    p[pa] = pb
print(answer)
