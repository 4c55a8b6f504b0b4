# problem: none; forest: none
import heapq
edges = {0: [(1, 9), (2, 1)], 1: [(4, 1)], 2: [(1, 5), (3, 1)], 3: [(1, 1)], 4: []}
previous, distance, heap = list(range(5)), [0] + [99] * 4, [(0, 0)]
while heap:
    _, u = heapq.heappop(heap)
    for v, weight in edges[u]:
        if distance[u] + weight < distance[v]:
            distance[v], previous[v] = distance[u] + weight, u
            heapq.heappush(heap, (distance[v], v))
v = 4
while previous[v] != v:
    v = previous[v]
    print(v)
