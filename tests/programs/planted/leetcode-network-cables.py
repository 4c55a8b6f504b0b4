# {"inputs": ["6 6\n2 0\n3 2\n0 1\n4 5\n4 1\n5 0\n"], "arrays": ["rank"]}
class Solution:
    def countNetworks(self, n, connections):
        parent = list(range(n))
        rank = [0] * n

        def find(i):
            if parent[i] != i:
                parent[i] = find(parent[i])
            return parent[i]

        for u, v in connections:
            ru, rv = find(u), find(v)
            if ru == rv:
                continue
            if rank[ru] < rank[rv]:
                ru, rv = rv, ru
            parent[rv] = ru
            if rank[ru] == rank[rv]:
                rank[ru] += 1

        return len({find(i) for i in range(n)})  # bug: return len({parent[i] for i in range(n)})


n, m = map(int, input().split())
cables = [tuple(map(int, input().split())) for _ in range(m)]
print(Solution().countNetworks(n, cables))
