# problem: none; forest: up; sets: [[1,2,3,0]]
up = {}
def find(x):
    if up[x] != x:
        up[x] = find(up[x])
    return up[x]
for x in 1, 2, 3, 0:
    up[x] = find(x - 1) if x - 1 in up else x
    if x + 1 in up:
        up[x + 1] = up[x]
print([find(x) for x in range(4)])
