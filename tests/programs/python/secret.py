# problem: none; forest: p; sets: [[0,1,3,4]]
p = list(range(6))
def find(x):
    if p[x] != x:
        p[x] = find(p[x])
    return p[x]
p[1] = 0
for meetings in [(2, 5), (5, 4)], [(3, 1)], [(4, 3), (2, 5)]:
    for a, b in meetings:
        p[find(a)] = find(b)
    strangers = [x for pair in meetings for x in pair if find(x) != find(0)]
    for x in strangers:
        p[x] = x
print([x for x in range(6) if find(x) == find(0)])
