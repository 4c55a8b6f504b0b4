# problem: none; forest: parent; sets: [[0,1],[2,3,5]]
parent, size, history = list(range(6)), [1] * 6, []
def find(x):
    while parent[x] != x:
        x = parent[x]
    return x
def union(a, b):
    a, b = sorted((find(a), find(b)), key=lambda root: size[root])
    history.append(a)
    parent[a] = b
    size[b] += size[a]
def undo():
    a = history.pop()
    size[parent[a]] -= size[a]
    parent[a] = a
union(0, 1); union(2, 3); union(1, 3); union(4, 0)
print(find(4) == find(2))
undo(); undo()
union(5, 2)
print(find(0) == find(2), find(5) == find(3))
