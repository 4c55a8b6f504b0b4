# problem: triangle; forest: p; sets: [[1,2,3]]
class Solution:
    def findRedundantConnection(self, edges):
        p = [-1] * 1001
        for a, b in edges:
            x, y = a, b
            while p[x] != -1:
                x = p[x]
            while p[y] != -1:
                y = p[y]
            if x == y:
                return [a, b]
            p[a] = y  # splits-set
        return []
