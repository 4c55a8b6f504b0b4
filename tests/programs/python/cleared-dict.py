# problem: cases; forest: d
d = {}
def find(x):
    return find(d[x]) if d.get(x) else x
for _ in range(int(input())):
    n, m = map(int, input().split())
    d.clear()
    for _ in range(m):
        a, b = (find(int(word)) for word in input().split())
        if a != b:
            d[a] = b
    print(n - len(d))
