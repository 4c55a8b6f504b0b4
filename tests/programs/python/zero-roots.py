# problem: luogu; forest: pre
pre = [0] * 10010
def top(x):
    while pre[x]:
        x = pre[x]
    return x
n, m = map(int, input().split())
for _ in range(m):
    z, a, b = map(int, input().split())
    a, b = top(a), top(b)
    if z == 2:
        print("Y" if a == b else "N")
    elif a != b:
        pre[a] = b
