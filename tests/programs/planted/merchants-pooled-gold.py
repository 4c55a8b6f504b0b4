# {"inputs": ["6 7\n14 13 20 11 19 17\n1 4\n6 4\n6 3\n2 5\n1 6\n5 3\n1 5\n"], "arrays": ["gold"]}
def main():
    n, m = [int(t) for t in input().split()]
    gold = [int(t) for t in input().split()]
    guild = [None] * n

    def master(v):
        return v if guild[v] is None else master(guild[v])

    for _ in range(m):
        u, v = [int(t) - 1 for t in input().split()]
        a, b = sorted((master(u), master(v)))
        if a != b:
            guild[b] = a
            gold[a] += gold[b]  # bug: gold[a] += gold[a] + gold[b]
        print(gold[a])


main()
