# problem: luogu; forest: up
n, m = map(int, input().split())
up = list(range(n + 1))
def find(x):
    return x if up[x] == x else find(up[x])
for _ in range(m):
    z, a, b = map(int, input().split())
    ra, rb = find(a), find(b)
    if z == 1:
        up[a] = up[ra] = rb
    else:
        print("Y" if ra == rb else "N")
