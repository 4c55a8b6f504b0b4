# problem: none; forest: id; sets: [[0,3],[1,2]]
id = list(range(5))
def union(p, q):
    for i in range(len(id)):
        if id[i] == id[p]:
            id[i] = id[q]  # splits-set
union(0, 1); union(2, 1); union(0, 3)
print(id)
