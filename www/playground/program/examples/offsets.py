n, m = map(int, input().split())
parent = list(range(n))
older = [0] * n


def find(x: int) -> int:
    above = parent[x]
    if above != x:
        root = find(above)
        older[x] += older[above]
        parent[x] = root
    return parent[x]


for _ in range(m):
    a, b, years = map(int, input().split())
    top_a, top_b = find(a), find(b)
    if top_a != top_b:
        parent[top_a] = top_b
        older[top_a] = older[b] + years - older[a]
    else:
        print(older[a] - older[b] == years)
