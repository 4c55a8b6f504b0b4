# problem: luogu; forest: cell
n, m = map(int, input().split())
cell = [[i, 1] for i in range(n + 1)]
def find(x):
    while cell[x][0] != x:
        x = cell[x][0]
    return x
for _ in range(m):
    z, a, b = map(int, input().split())
    a, b = find(a), find(b)
    if z == 2:
        print("Y" if a == b else "N")
    elif a != b:
        cell[a][0] = b
        cell[b][1] += cell[a][1]
