# problem: components; forest: nxt
class Solution:
    def countComponents(self, n, edges):
        nxt, untouched, weight = [*range(n)], list(range(n)), [1] * n
        def find(x):
            while x != nxt[x]:
                nxt[x], x = nxt[nxt[x]], nxt[x]
            return x
        for a, b in edges:
            a, b = find(untouched[a]), find(untouched[b])
            if a == b:
                continue
            if weight[a] > weight[b]:
                nxt[b], weight[a] = a, weight[a] + weight[b]
            else:
                nxt[a], weight[b] = b, weight[a] + weight[b]
        return sum(nxt[i] == i for i in range(n))
