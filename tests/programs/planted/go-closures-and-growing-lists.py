# {"format": "infinite-go", "inputs": ["1\n13\n3 1\n2 1\n1 1\n1 2\n1 1\n3 2\n1 1\n1 1\n2 2\n4 3\n1 3\n2 3\n3 3\n"], "arrays": ["free", "chain"]}
def solve():
    leader, free, chain = [], [], []
    stone_at = {}
    score = [0, 0]

    def top(v):
        while leader[v] != v:
            leader[v] = leader[leader[v]]
            v = leader[v]
        return v

    def beside(x, y):
        spots = (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)
        return [stone_at[s] for s in spots if s in stone_at]

    def take(g):
        score[g & 1] -= len(chain[g])
        for spot in chain[g]:
            del stone_at[spot]
        for spot in chain[g]:
            for other in beside(*spot):
                free[top(other)] += 1
        chain[g] = []

    for k in range(int(input())):
        x, y = map(int, input().split())
        near = beside(x, y)
        leader.append(k)
        free.append(4 - (x == 1) - (y == 1) - len(near))
        chain.append([(x, y)])
        stone_at[x, y] = k
        score[k & 1] += 1
        for other in near:
            free[top(other)] -= 1  # bug: free[other] -= 1
        for other in near:
            a, b = top(k), top(other)
            if (other ^ k) & 1 == 0 and a != b:
                if len(chain[a]) < len(chain[b]):
                    a, b = b, a
                leader[b] = a
                free[a] += free[b]
                chain[a] += chain[b]
        for other in near:
            if (other ^ k) & 1 and free[top(other)] == 0:
                take(top(other))
        if free[top(k)] == 0:
            take(top(k))
    print(*score)


for _ in range(int(input())):
    solve()
