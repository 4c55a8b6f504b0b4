# problem: cases; forest: fa
fa = [0] * 1005
def find(x):
    if fa[x] == x:
        return x
    fa[x] = find(fa[x])
    return fa[x]
for _ in range(int(input())):
    n, m = map(int, input().split())
    for i in range(1, n + 1):
        fa[i] = i
    for _ in range(m):
        a, b = map(int, input().split())
        fa[find(a)] = find(b)
    print(sum(find(i) == i for i in range(1, n + 1)))
