# {"format": "grid", "inputs": ["3 9\n1 2 R\n1 3 D\n1 1 R\n2 2 D\n3 2 R\n2 1 D\n1 1 D\n3 1 R\n2 3 D\n"], "arrays": ["rank"]}
import sys

up = {}
rank = {}


def find(dot):
    if dot not in up:
        up[dot] = dot
        rank[dot] = 0
    if up[dot] == dot:
        return dot
    return find(up[dot])  # bug: return up[dot]


def draw_line(p, q):
    p, q = find(p), find(q)
    if p == q:
        return True
    if rank[p] < rank[q]:
        up[p] = q
    else:
        up[q] = p
        rank[p] = max(rank[p], rank[q] + 1)
    return False


words = sys.stdin.read().split()
for move in range(int(words[1])):
    row, col, way = words[2 + 3 * move:5 + 3 * move]
    row, col = int(row), int(col)
    if draw_line((row, col), (row + (way == "D"), col + (way == "R"))):
        print(move + 1)
        break
else:
    print("draw")
