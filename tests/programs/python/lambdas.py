# problem: components; forest: p
class Solution:
    def countComponents(self, n, edges):
        p = [*range(n)]
        f = lambda x: x if p[x] == x else f(p[x])
        [setitem(p, f(a), f(b)) if a % 2 else p.__setitem__(f(a), f(b)) for a, b in edges]
        return len({*map(f, p)})
