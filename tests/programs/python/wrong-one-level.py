# problem: none; forest: up; sets: [[0,1,4],[2,3]]
up = list(range(5))
def find(x):
    while up[x] != x:
        x = up[x]
    return x
def union(a, b):
    if find(a) != find(b):
        up[up[a]] = up[b]  # splits-set
union(0, 1); union(1, 2); union(2, 3); union(0, 4)
print(find(0) == find(3))
