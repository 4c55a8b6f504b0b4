# {"format": "infinite-go", "inputs": ["1\n8\n3 3\n3 1\n2 3\n1 2\n1 1\n2 2\n3 2\n2 1\n"], "arrays": ["libs"]}
import sys
from collections import Counter

read = sys.stdin.readline
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def find(s):
    path = []
    while s in link:
        path.append(s)
        s = link[s]
    for t in path:
        link[t] = s
    return s


def neighbours(s):
    x, y, _ = s
    return [(x + a, y + b, when[x + a, y + b]) for a, b in DIRS if (x + a, y + b) in when]


def remove(s):
    group = {s}
    queue = [s]
    for t in queue:
        for u in neighbours(t):
            if u[2] % 2 != s[2] % 2:
                libs[find(u)] += 1
            elif u not in group:
                group.add(u)
                queue.append(u)
    for x, y, _ in group:
        when.pop((x, y))


for _ in range(int(read())):
    link, libs, when = {}, {}, {}
    for t in range(int(read())):
        x, y = map(int, read().split())
        me = (x, y, t)
        when[x, y] = t
        near = neighbours(me)
        libs[me] = 4 - (x == 1) - (y == 1) - len(near)
        for s in near:
            libs[find(s)] -= 1
        for s in near:
            if s[2] % 2 == t % 2:
                a, b = find(me), find(s)
                if a != b:
                    link[a] = b
                    libs[b] += libs[a]
        for s in near:
            if s[2] % 2 != t % 2 and s[:2] in when and libs[find(s)] == 0:
                remove(s)
        if libs[find(me)] == 0:  # bug 58: if libs[me] == 0:
            remove(me)
    tally = Counter(t % 2 for t in when.values())
    print(tally[0], tally[1])
