# problem: none; forest: none
p = list(range(6))
for a, b in (0, 3), (3, 5), (1, 2), (0, 4):
    p[a], p[b] = p[b], p[a]
for start in range(6):
    length, x = 1, p[start]
    while x != start:
        length, x = length + 1, p[x]
    print(length)
