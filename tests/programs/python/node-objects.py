# problem: luogu; forest: up
class Node:
    __slots__ = ("value", "up")
    def __init__(self, value):
        self.value, self.up = value, None
    def root(self):
        if self.up is None:
            return self
        self.up = self.up.root()
        return self.up
n, m = map(int, input().split())
nodes = {value: Node(value) for value in range(1, n + 1)}
for _ in range(m):
    z, a, b = map(int, input().split())
    x, y = nodes[a].root(), nodes[b].root()
    if z == 2:
        print("Y" if x is y else "N")
    elif x is not y:
        x.up = y
