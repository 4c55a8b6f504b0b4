# {"format": "parity", "inputs": ["6\n10\n4 5 even\n2 4 even\n1 6 even\n1 2 odd\n1 5 even\n1 3 even\n2 4 even\n5 6 odd\n2 3 odd\n4 5 even\n"], "arrays": ["odd"]}
import sys
from collections import defaultdict

sys.setrecursionlimit(30000)
up = {}
odd = defaultdict(int)


def find(x):
    if up.setdefault(x, x) == x:
        return x
    top = find(up[x])
    odd[x] ^= odd[up[x]]
    up[x] = top
    return top


def claim(a, b, bit):
    ra, rb = find(a), find(b)
    if ra == rb:
        return odd[a] ^ odd[b] == bit
    up[ra] = rb
    odd[ra] = odd[a] ^ odd[b] ^ bit  # bug: odd[a] = odd[a] ^ odd[b] ^ bit
    return True


length = int(input())
k = int(input())
good = 0
while good < k:
    left, right, word = input().split()
    if not claim(int(left) - 1, int(right), int(word == "odd")):
        break
    good += 1
print(good)
