# problem: division; forest: root
class Solution:
    def calcEquation(self, equations, values, queries):
        root = {}
        def find(x):
            above, ratio = root.setdefault(x, (x, 1.0))
            if above != x:
                top, more = find(above)
                root[x] = (top, ratio * more)
            return root[x]
        for (a, b), value in zip(equations, values):
            (x, p), (y, q) = find(a), find(b)
            if x != y:
                root[x] = (y, value * q / p)
        def ask(a, b):
            if a not in root or b not in root:
                return -1.0
            (x, p), (y, q) = find(a), find(b)
            return p / q if x == y else -1.0
        return [ask(a, b) for a, b in queries]
