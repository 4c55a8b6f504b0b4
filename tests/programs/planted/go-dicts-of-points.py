# {"format": "infinite-go", "inputs": ["1\n7\n1 1\n2 1\n1 2\n2 2\n5 5\n1 3\n6 6\n", "1\n6\n2 2\n1 2\n2 3\n2 1\n7 7\n3 2\n"], "arrays": ["libs", "stones", "colour"]}
import sys


def neighbours(p):
    r, c = p
    return [q for q in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if min(q) >= 1]


def play(moves):
    parent, libs, stones, colour = {}, {}, {}, {}

    def find(p):
        if parent[p] != p:
            parent[p] = find(parent[p])
        return parent[p]

    def union(p, q):
        a, b = find(p), find(q)
        if a == b:
            return
        if len(stones[a]) > len(stones[b]):
            a, b = b, a
        parent[a] = b
        libs[b] += libs[a]  # bug: libs[a] += libs[b]
        stones[b].extend(stones[a])

    def remove(root):
        dead = stones[root]
        for p in dead:
            del colour[p]
        for p in dead:
            for q in neighbours(p):
                if q in colour:
                    libs[find(q)] += 1

    for turn, p in enumerate(moves):
        me = turn % 2
        parent[p] = p
        stones[p] = [p]
        colour[p] = me
        libs[p] = sum(q not in colour for q in neighbours(p))
        for q in neighbours(p):
            if q in colour:
                libs[find(q)] -= 1
                if colour[q] == me:
                    union(p, q)
        for q in neighbours(p):
            if colour.get(q) == 1 - me and libs[find(q)] == 0:
                remove(find(q))
        if libs[find(p)] == 0:
            remove(find(p))
    white = sum(colour.values())
    return len(colour) - white, white


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    print(*play([(next(numbers), next(numbers)) for _ in range(n)]))
