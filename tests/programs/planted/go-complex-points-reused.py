# {"format": "infinite-go", "inputs": ["1\n8\n2 2\n1 1\n1 3\n1 2\n2 3\n2 1\n3 1\n2 4\n", "1\n5\n3 3\n2 1\n1 3\n1 2\n3 1\n"], "arrays": ["liberty"]}
import sys

STEPS = (1, -1, 1j, -1j)


def find(z):
    path = []
    while owner[z] != z:
        path.append(z)
        z = owner[z]
    for w in path:
        owner[w] = z
    return z


def capture(z):
    side = colour.pop(z)
    stack = [z]
    while stack:
        here = stack.pop()
        for step in STEPS:
            w = here + step
            if colour.get(w) == side:
                del colour[w]
                stack.append(w)
            elif w in colour:
                liberty[find(w)] += 1


def place(z, side):
    colour[z] = side
    owner[z] = z
    liberty[z] = 0
    near = [z + s for s in STEPS if (z + s).real > 0 and (z + s).imag > 0]
    for w in near:
        if w not in colour:
            liberty[z] += 1
            continue
        r = find(w)
        liberty[r] -= 1
        if colour[w] == side and r != z:
            owner[r] = z
            liberty[z] += liberty[r]  # bug: liberty[z] += liberty[w]
    for w in near:
        if colour.get(w) == -side and liberty[find(w)] == 0:
            capture(w)
    if liberty[z] == 0:
        capture(z)


tokens = iter(sys.stdin.read().split())
for case in range(int(next(tokens))):
    owner, liberty, colour = {}, {}, {}
    turn = 1
    for move in range(int(next(tokens))):
        place(complex(int(next(tokens)), int(next(tokens))), turn)
        turn = -turn
    left = list(colour.values())
    print(left.count(1), left.count(-1))
