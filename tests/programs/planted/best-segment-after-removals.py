# {"inputs": ["5\n1 2 5 6 1\n1 4 3 5 2\n", "4\n3 2 11 1\n4 1 3 2\n"], "arrays": ["total"]}
n = int(input())
values = [0] + list(map(int, input().split())) + [0]
order = list(map(int, input().split()))
f = list(range(n + 2))
total = values[:]
present = [False] * (n + 2)


def find(i):
    while i != f[i]:
        f[i] = f[f[i]]
        i = f[i]
    return i


answers = []
best = 0
for i in order[::-1]:
    answers.append(best)
    present[i] = True
    for j in (i - 1, i + 1):
        if present[j]:
            a, b = find(i), find(j)
            f[a] = b
            total[b] += total[a]  # bug: total[b] += values[a]
    best = max(best, total[find(i)])
print("\n".join(map(str, answers[::-1])))
