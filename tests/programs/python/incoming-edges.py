# problem: none; forest: none
source, twice = {}, []
for u, v in (2, 1), (3, 1), (4, 2), (1, 4):
    if v in source:
        twice = [source[v], v]
    else:
        source[v] = u
print(twice)
