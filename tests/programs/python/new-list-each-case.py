# problem: cases; forest: p
def find(x):
    while p[x] >= 0:
        x = p[x]
    return x
for _ in range(int(input())):
    n, m = map(int, input().split())
    p = [-1] * (n + 1)
    for _ in range(m):
        a, b = map(find, map(int, input().split()))
        if a != b:
            p[a] = b
    print(p.count(-1) - 1)
