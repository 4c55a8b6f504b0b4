# problem: luogu; forest: fa
n, m = map(int, input().split())
fa = [i for i in range(n + 1)]
def find(x):
    if fa[x] != x:
        fa[x] = find(fa[x])
    return fa[x]
for _ in range(m):
    z, x, y = map(int, input().split())
    if z == 1:
        fa[find(x)] = find(y)
    else:
        print("Y" if find(x) == find(y) else "N")
