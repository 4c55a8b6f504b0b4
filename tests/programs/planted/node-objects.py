# {"inputs": ["4 3\n1 2\n3 4\n1 3\n", "6 6\n1 2\n3 4\n2 4\n5 6\n1 3\n6 1\n", "7 6\n1 2\n3 2\n4 5\n5 3\n7 6\n1 4\n", "5 3\n1 2\n2 3\n3 4\n"], "arrays": ["weight"]}
class Node:
    def __init__(self, weight):
        self.parent = self
        self.weight = weight

    def root(self):
        node = self
        while node.parent is not node:
            node = node.parent
        return node  # bug: return self.parent


n, m = map(int, input().split())
nodes = [Node(3 * i + 1) for i in range(n + 1)]
for _ in range(m):
    a, b = (nodes[int(word)] for word in input().split())
    x, y = a.root(), b.root()
    if x is not y:
        x.parent = y
        y.weight += x.weight  # bug: b.weight += x.weight  # bug: y.weight += a.weight
    print(a.root().weight)
