# {"inputs": ["6\n= usd chf 1/2\n? yen won\n? yen eur\n= yen usd 1\n? chf eur\n? won usd\n", "9\n= won yen 1/6\n= usd yen 1/3\n= yen usd 3\n= eur won 1\n= usd yen 1/3\n= won chf 1/3\n= won chf 1/3\n? usd won\n? yen eur\n"], "arrays": ["rate"]}
from dataclasses import dataclass
from fractions import Fraction


@dataclass(eq=False)
class Currency:
    base: "Currency" = None
    rate: Fraction = Fraction(1)

    def settle(self):
        if self.base is None:
            return self
        old = self.base
        self.base = old.settle()
        self.rate *= old.rate  # bug: self.rate = old.rate
        return self.base


market = {}


def lookup(name):
    if name not in market:
        market[name] = Currency()
    return market[name]


for _ in range(int(input())):
    words = input().split()
    a, b = lookup(words[1]), lookup(words[2])
    ra, rb = a.settle(), b.settle()
    if words[0] == "?":
        print(a.rate / b.rate if ra is rb else "unknown")
    elif ra is not rb:
        ra.base = rb
        ra.rate = Fraction(words[3]) * b.rate / a.rate
