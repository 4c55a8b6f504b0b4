# problem: none; forest: p; sets: [[0,1]]; ending: crashed
p = [-1] * 3
def find(x):
    return x if p[x] < 0 else find(p[x])
for a, b in (0, 1), (1, 0), (2, 0):
    p[find(a)] = find(b)  # pointer-cycle
