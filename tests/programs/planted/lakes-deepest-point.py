# {"inputs": ["6 6\n4 28 27 18 7 2\ndig 6 1\ndig 5 1\ndig 6 1\ndig 1 2\nask 5\nask 3\n", "6 9\n13 24 26 12 25 28\ndig 5 1\ndig 2 1\ndig 4 3\nask 1\nask 2\ndig 3 2\ndig 1 5\nask 5\nask 5\n"], "arrays": ["deepest"]}
import sys

lines = sys.stdin.read().splitlines()
n, q = map(int, lines[0].split())
depths = [0] + [int(t) for t in lines[1].split()]
flows_to = {i: i for i in range(1, n + 1)}
deepest = {i: depths[i] for i in range(1, n + 1)}


def lake(pond):
    if flows_to[pond] == pond:
        return pond
    flows_to[pond] = lake(flows_to[pond])
    return flows_to[pond]


def dig(first, second):
    one = lake(first)
    two = lake(second)
    if one != two:
        flows_to[two] = one
        deepest[one] = max(deepest[one], deepest[two])  # bug: deepest[two] = max(deepest[one], deepest[two])


for line in lines[2:2 + q]:
    command, *args = line.split()
    if command == "dig":
        dig(int(args[0]), int(args[1]))
    else:
        print(deepest[lake(int(args[0]))])
