# problem: none; forest: fa; sets: [[1,2]]; ending: crashed
fa = list(range(3))  # not-set-up
def find(x):
    return x if fa[x] == x else find(fa[x])
for a, b in (1, 2), (1, 3):
    fa[find(a)] = find(b)
    print(a, b)
