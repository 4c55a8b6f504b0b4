# problem: components; forest: parent; sets: [[0,4,3,5],[1,2]]
class Solution:
    def countComponents(self, n, edges):
        parent = list(range(n))
        def find(x):
            while parent[x] != x:
                x = parent[x]
            return x
        for a, b in edges:
            if find(a) != find(b):
                parent[a] = find(b)  # splits-set
        return len({find(i) for i in range(n)})
