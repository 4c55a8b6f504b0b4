# {"inputs": ["5 7\n9 3 8 7 6\nroad 1 2\nask 2\nroad 3 4\nroad 2 3\nask 1\nask 4\nask 5\n"], "arrays": ["price", "level"]}
def root(town):
    r = town
    while link[r] != r:
        r = link[r]
    while link[town] != r:
        link[town], town = r, link[town]
    return r


def build_road(a, b):
    a, b = sorted((root(a), root(b)), key=lambda t: -level[t])
    if a == b:
        return
    link[b] = a
    level[a] += level[a] == level[b]
    price[a] = min(price[a], price[b])


n, q = map(int, input().split())
price = [0] + list(map(int, input().split()))
link = list(range(n + 1))
level = [0] * (n + 1)
for _ in range(q):
    line = input().split()
    if line[0] == "road":
        build_road(int(line[1]), int(line[2]))
    else:
        town = int(line[1])
        print(price[root(town)])  # bug: print(price[link[town]])
