# problem: stones; forest: uf
class Solution:
    def removeStones(self, stones):
        uf = {}
        def find(x):
            if x != uf.setdefault(x, x):
                uf[x] = find(uf[x])
            return uf[x]
        for row, column in stones:
            uf[find(row)] = find(~column)
        return len(stones) - len({find(x) for x in uf})
