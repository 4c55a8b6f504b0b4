# {"inputs": ["5 8\n1 1 2\n1 3 4\n1 2 5\n3 1\n2 1 3\n3 2\n3 1\n3 4\n"], "arrays": ["cnt", "tot"]}
import sys


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    slot = list(range(n + 1))
    par = list(range(n + 1))
    cnt = [1] * (n + 1)
    tot = list(range(n + 1))

    def find(x):
        while par[x] != x:
            par[x], x = par[par[x]], par[x]
        return x

    for _ in range(m):
        cmd, *args = map(int, read().split())
        p = args[0]
        a = find(slot[p])
        if cmd == 3:
            print(cnt[a], tot[a])
            continue
        b = find(slot[args[1]])
        if a == b:
            continue
        if cmd == 1:
            par[a] = b
            cnt[b] += cnt[a]
            tot[b] += tot[a]
        else:
            cnt[a] -= 1  # bug: cnt[slot[p]] -= 1
            tot[a] -= p
            slot[p] = len(par)
            par.append(b)
            cnt.append(0)
            tot.append(0)
            cnt[b] += 1
            tot[b] += p


main()
