# {"inputs": ["6 6\n1 2\n3 4\n2 4\n5 6\n1 3\n6 1\n", "7 6\n1 2\n3 2\n4 5\n5 3\n7 6\n1 4\n", "5 3\n1 2\n2 3\n3 4\n"], "arrays": ["size"]}
n, m = map(int, input().split())
up = list(range(n + 1))
size = [1] * (n + 1)
done = []


def find(x):
    return x if up[x] == x else find(up[x])


for _ in range(m):
    a, b = map(find, map(int, input().split()))
    if a != b:
        if size[a] > size[b]:
            a, b = b, a
        up[a] = b
        size[b] += size[a]
        done.append(a)
while done:
    a = done.pop()
    size[up[a]] -= size[a]  # bug: size[a] -= size[up[a]]
    up[a] = a
    print(size[find(1)], size[find(n)])
