# problem: none; forest: p; sets: [[0,1,2],[3,4]]
p = list(range(5))
def find(x):
    while p[x] != x:
        x = p[x] = p[p[x]]  # splits-set
    return x
for a, b in (0, 1), (1, 2), (3, 4), (2, 4):
    p[a] = find(b)
print(find(0) == find(4))
