# problem: triangle; forest: p; sets: [[1,2,3]]
class Solution:
    def findRedundantConnection(self, edges):
        p = list(range(len(edges) + 1))
        def find(x):
            return x if p[x] == x else find(p[x])
        def union(a, b):
            if find(a) == find(b):
                return False
            p[a] = b  # splits-set
            return True
        for a, b in edges:
            if not union(a, b):
                return [a, b]
        return []
