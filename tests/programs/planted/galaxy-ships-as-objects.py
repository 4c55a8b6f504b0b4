# {"format": "galaxy", "inputs": ["7\nC 4 5\nM 5 1\nM 2 6\nM 4 5\nM 3 6\nM 6 5\nC 6 5\n"], "arrays": ["ahead", "length"]}
import sys


class Ship:
    def __init__(self):
        self.lead = self
        self.ahead = 0
        self.length = 1


def flagship(ship):
    total = 0
    top = ship
    while top.lead is not top:
        total += top.ahead
        top = top.lead
    while ship is not top:
        following, step = ship.lead, ship.ahead
        ship.lead = top
        ship.ahead = total
        total -= step
        ship = following
    return top


ships = [Ship() for _ in range(30001)]
for _ in range(int(sys.stdin.readline())):
    order, i, j = sys.stdin.readline().split()
    s, t = ships[int(i)], ships[int(j)]
    a, b = flagship(s), flagship(t)
    if order == "C":
        print(max(0, abs(s.ahead - t.ahead) - 1) if a is b else -1)
    elif a is not b:
        a.lead = b
        a.ahead = b.length  # bug: a.ahead = t.ahead + 1
        b.length += a.length
