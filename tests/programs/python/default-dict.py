# problem: components; forest: par
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        par = defaultdict(lambda: None)
        size = Counter()
        def find(x):
            return x if par[x] is None else find(par[x])
        for a, b in edges:
            a, b = find(a), find(b)
            if a != b:
                par[b] = a
                size[a] += size[b] + 1
                n -= 1
        return n
