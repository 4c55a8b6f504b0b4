# problem: none; forest: parent; sets: [[0,2]]
parent, rank = [0, 1, 2], [0, 0, 0]
def find(x):
    return x if parent[x] == x else find(parent[x])
a, b = find(2), find(0)
if rank[a] >= rank[b]:
    parent[b] = a
    rank[a] = rank[b] + 1
print(parent)
