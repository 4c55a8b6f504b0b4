# problem: luogu; forest: parent
class Subset:
    def __init__(self, parent):
        self.parent = parent
        self.rank = 0
def find(subsets, i):
    if subsets[i].parent != i:
        subsets[i].parent = find(subsets, subsets[i].parent)
    return subsets[i].parent
n, m = map(int, input().split())
subsets = [Subset(i) for i in range(n + 1)]
for _ in range(m):
    z, a, b = map(int, input().split())
    x, y = find(subsets, a), find(subsets, b)
    if z == 2:
        print("Y" if x == y else "N")
    elif subsets[x].rank < subsets[y].rank:
        subsets[x].parent = y
    elif x != y:
        subsets[y].parent = x
        subsets[x].rank += subsets[x].rank == subsets[y].rank
