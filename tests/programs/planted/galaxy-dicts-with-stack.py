# {"format": "galaxy", "inputs": ["7\nM 4 2\nM 3 4\nM 4 1\nM 1 5\nC 1 3\nC 2 5\nC 4 2\n"], "arrays": ["depth", "ships"]}
import sys
from collections import defaultdict

flagship = {}
depth = defaultdict(int)
ships = defaultdict(lambda: 1)


def locate(s):
    stack = []
    while s in flagship:
        stack.append(s)
        s = flagship[s]
    while stack:
        t = stack.pop()  # bug 17: t = stack.pop(0)
        depth[t] += depth[flagship[t]]
        flagship[t] = s
    return s


out = []
for _ in range(int(sys.stdin.readline())):
    order, i, j = sys.stdin.readline().split()
    i, j = int(i), int(j)
    a = locate(i)
    b = locate(j)
    if order == "C":
        out.append(max(abs(depth[i] - depth[j]) - 1, 0) if a == b else -1)
    elif a != b:
        flagship[a] = b
        depth[a] = ships[b]
        ships[b] += ships[a]
for value in out:
    print(value)
