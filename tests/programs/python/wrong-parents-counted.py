# problem: components; forest: p
class Solution:
    def countComponents(self, n, edges):
        p = list(range(n))
        def find(x):
            return x if p[x] == x else find(p[x])
        for a, b in edges:
            p[find(a)] = find(b)
        return len(set(p))  # not-a-root
