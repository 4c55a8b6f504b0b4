n, m = map(int, input().split())
cuts = [list(map(int, input().split())) for _ in range(m)]
parent = list(range(n))


def find(x: int) -> int:
    while parent[x] != x:
        x = parent[x]
    return x


parts = n
answers = []
for a, b in reversed(cuts):
    answers.append(parts)
    a, b = find(a), find(b)
    if a != b:
        parent[b] = a
        parts -= 1
print(*reversed(answers))
