# problem: none; forest: none
from collections import deque
graph = {0: [1, 2], 1: [0, 3], 2: [0, 3], 3: [1, 2, 4], 4: [3]}
parents = [-1] * 5
parents[0] = 0
queue = deque([0])
while queue:
    u = queue.popleft()
    for v in graph[u]:
        if parents[v] == -1:
            parents[v] = u
            queue.append(v)
v = 4
while parents[v] != v:
    print(v)
    v = parents[v]
