# problem: luogu; forest: p
n, m = map(int, input().split())
p = list(range(n + 1))
def find(x):
    while p[x] != x:
        x = p[x]
    return x
def splice(x, y):
    while p[x] != p[y]:
        if p[x] > p[y]:
            x, y = y, x
        above = p[x]
        p[x] = p[y]
        if above == x:
            break
        x = above
for _ in range(m):
    z, a, b = map(int, input().split())
    if z == 1:
        splice(a, b)
    else:
        print("Y" if find(a) == find(b) else "N")
