# problem: none; forest: f; sets: [[0,1,2]]; ending: crashed
f = list(range(4))
def find(x):
    if f[x] != x:
        f[x] = find(f[x])
    return f[x]
for a, b in (0, 1), (1, 2), (2, 0):
    print(a, b)
    f[find(a)] = b  # pointer-cycle
print(find(0))
