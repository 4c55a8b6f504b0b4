# problem: components; forest: set
class Solution:
    def findSet(self, x):
        while x != self.set[x]:
            x = self.set[x]
        return x
    def unionSet(self, a, b):
        low, high = sorted(map(self.findSet, (a, b)))
        self.set[high] = low
        return low != high
    def countComponents(self, size, pairs):
        self.set = []
        for i in range(size):
            self.set.append(i)
        return size - sum(self.unionSet(a, b) for a, b in pairs)
