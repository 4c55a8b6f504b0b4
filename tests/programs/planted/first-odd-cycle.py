# {"inputs": ["4 5\n1 2\n3 4\n1 3\n2 4\n1 4\n"], "arrays": ["flip", "weight"]}
import sys


def locate(link, flip, v):
    side = 0
    while link[v] is not None:
        side ^= flip[v]  # unnamed: side = flip[v]
        v = link[v]
    return v, side


def first_odd_cycle(n, edges):
    link = [None] * (n + 1)
    flip = [0] * (n + 1)
    weight = [1] * (n + 1)
    for number, (u, v) in enumerate(edges, 1):
        a, side_u = locate(link, flip, u)
        b, side_v = locate(link, flip, v)
        if a == b:
            if side_u == side_v:
                return number
            continue
        if weight[a] < weight[b]:
            a, b = b, a
        link[b] = a
        flip[b] = side_u ^ side_v ^ 1
        weight[a] += weight[b]
    return -1


rows = [tuple(map(int, line.split())) for line in sys.stdin if line.strip()]
print(first_odd_cycle(rows[0][0], rows[1:]))
