# problem: components; forest: up
class Solution(object):
    def countComponents(self, n, edges):
        up = {}
        def find(x):
            while x in up:
                x = up[x]
            return x
        for edge in edges:
            a, b = map(find, edge)
            if a != b:
                up[a] = b
        return n - len(up)
