# problem: luogu; forest: colour
n, m = map(int, input().split())
colour = list(range(n + 1))
for _ in range(m):
    z, a, b = map(int, input().split())
    x, y = colour[a], colour[b]
    if z == 2:
        print("Y" if x == y else "N")
        continue
    for i in range(1, n + 1):
        if colour[i] == x:
            colour[i] = y
