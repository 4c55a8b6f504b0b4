# {"inputs": ["4 4\n1 2 liar\n3 4 liar\n2 4 honest\n1 3 honest\n", "4 3\n1 2 honest\n3 2 liar\n4 3 liar\n"], "arrays": ["count"]}
from dataclasses import dataclass
from typing import Optional


@dataclass(eq=False)
class Islander:
    parent: Optional["Islander"] = None
    flip: int = 0
    count: int = 1


def locate(node):
    side = 0
    while node.parent is not None:
        side ^= node.flip
        node = node.parent
    return node, side


def record(a, b, differ):
    ra, sa = locate(a)
    rb, sb = locate(b)
    if ra is rb:
        return sa ^ sb == differ
    if ra.count < rb.count:
        ra, rb = rb, ra
    rb.parent = ra
    rb.flip = sa ^ sb ^ differ  # unnamed: b.flip = sa ^ sb ^ differ
    ra.count += rb.count
    return True


def main():
    n, m = map(int, input().split())
    people = [Islander() for _ in range(n)]
    for _ in range(m):
        i, j, word = input().split()
        if not record(people[int(i) - 1], people[int(j) - 1], int(word == "liar")):
            print("contradiction")
            return
    camps = {}
    for person in people:
        root, side = locate(person)
        camps.setdefault(root, [0, 0])[side] += 1
    print("consistent")
    print(sum(max(camp) for camp in camps.values()))


if __name__ == "__main__":
    main()
