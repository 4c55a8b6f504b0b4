# problem: none; forest: fa; sets: [[1,3,5],[2,4]]
fa = list(range(6))
def find(x):
    if fa[x] != x:
        fa[x] = find(fa[x])
    return fa[x]
for a, b in (1, 2), (2, 4), (3, 5), (1, 3):
    fa[a] = b  # splits-set
print(len({find(x) for x in range(1, 6)}))
