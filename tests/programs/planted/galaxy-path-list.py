# {"format": "galaxy", "inputs": ["7\nM 1 2\nM 2 3\nM 3 4\nC 1 5\nM 4 5\nC 2 5\nC 1 5\n"], "arrays": ["front", "length"]}
import sys
input = sys.stdin.readline

N = 30001
head = list(range(N))
front = [0] * N
length = [1] * N


def find(x):
    path = []
    while head[x] != x:
        path.append(x)
        x = head[x]
    for v in reversed(path):  # bug 17: for v in path:
        front[v] += front[head[v]]
        head[v] = x
    return x


for _ in range(int(input())):
    op, i, j = input().split()
    i, j = int(i), int(j)
    a, b = find(i), find(j)
    if op == 'M':
        if a != b:
            head[a] = b
            front[a] = length[b]
            length[b] += length[a]
    elif a == b:
        print(max(abs(front[i] - front[j]) - 1, 0))
    else:
        print(-1)
