# problem: luogu; forest: f
N = 200005
f = [0] * N
rk = [0] * N
for i in range(N):
    f[i] = i
def get(x):
    r = x
    while f[r] != r:
        r = f[r]
    while x != r:
        f[x], x = r, f[x]
    return r
n, m = map(int, input().split())
for _ in range(m):
    z, a, b = map(int, input().split())
    a, b = get(a), get(b)
    if z == 2:
        print("Y" if a == b else "N")
    elif a != b:
        if rk[a] < rk[b]:
            a, b = b, a
        f[b] = a
        if rk[a] == rk[b]:
            rk[a] = rk[a] + 1
