# problem: none; forest: parent; sets: [[1,2,3,4]]
edges = [[1, 2], [2, 3], [3, 4], [4, 1]]
parent = [0] * 5
for u, v in edges:
    if parent[v] == 0:
        parent[v] = u
for i in range(1, 5):
    parent[i] = i
def root(x):
    return x if parent[x] == x else root(parent[x])
for u, v in edges:
    top = root(u)
    if top == v:
        print(u, v)
        break
    parent[v] = top
