# problem: none; forest: fa; sets: [[1,2,5,6],[3,4,7,8]]
n = 4
fa = list(range(2 * n + 1))
for i in range(1, n + 1):
    fa[i] = i + n
def find(x):
    while fa[x] != x:
        x = fa[x]
    return x
fa[find(1)] = find(2)
fa[find(3)] = find(4)
for element, target in (3, 1), (3, 4):
    fa[element] = find(target)
print(find(3) == find(4))
