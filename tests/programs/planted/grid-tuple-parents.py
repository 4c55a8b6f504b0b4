# {"format": "grid", "inputs": ["3 6\n1 1 R\n1 2 D\n2 2 R\n1 1 D\n2 1 R\n2 2 D\n", "3 7\n1 1 R\n1 2 R\n1 3 D\n1 1 D\n2 1 R\n2 2 R\n2 2 D\n"], "arrays": []}
n, m = map(int, input().split())
father = {(r, c): (r, c) for r in range(1, n + 1) for c in range(1, n + 1)}


def ancestor(dot):
    while father[dot] != dot:  # bug 9: if father[dot] != dot:
        dot = father[dot]
    return dot


for step in range(1, m + 1):
    r, c, way = input().split()
    r, c = int(r), int(c)
    one = ancestor((r, c))
    two = ancestor((r + 1, c) if way == "D" else (r, c + 1))
    if one == two:
        print(step)
        break
    father[one] = two
else:
    print("draw")
