# {"inputs": ["5\n1 0 0 1 0\n0 1 1 0 0\n0 1 1 1 0\n1 0 1 1 0\n0 0 0 0 1\n"], "arrays": []}
from typing import List


class Solution:
    def countProvinces(self, roads: List[List[int]]) -> int:
        n = len(roads)
        uf = list(range(n))

        def find(i):
            if uf[i] == i:
                return i
            uf[i] = find(uf[i])
            return uf[i]

        for i in range(n):
            for j in range(i + 1, n):
                if roads[i][j]:
                    a, b = find(i), find(j)
                    uf[b] = a
        return len({find(i) for i in range(n)})  # bug: return len(set(uf))


size = int(input())
print(Solution().countProvinces([list(map(int, input().split())) for _ in range(size)]))
