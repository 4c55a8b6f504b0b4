# {"inputs": ["6 4\n7 9 2 8 5 4\n1 2\n3 4\n4 1\n5 6\n"], "arrays": ["cheapest"]}
def get(v):
    r = v
    while r != p[r]:
        r = p[r]
    while v != r:
        nxt = p[v]
        p[v] = r
        v = nxt
    return r


n, m = map(int, input().split())
cheapest = [0] + list(map(int, input().split()))
p = [*range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    ru, rv = get(u), get(v)
    if ru != rv:
        p[ru] = rv
        cheapest[rv] = min(cheapest[rv], cheapest[ru])  # bug: cheapest[v] = min(cheapest[v], cheapest[u])
print(sum(cheapest[i] for i in range(1, n + 1) if p[i] == i))
