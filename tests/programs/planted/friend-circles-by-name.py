# {"inputs": ["2\n5\nann bob\ncy dee\nbob cy\nann dee\neve ann\n2\nann bob\ncy bob\n"], "arrays": ["members"]}
from collections import defaultdict


def find(leader, name):
    if leader.setdefault(name, name) != name:
        leader[name] = find(leader, leader[name])
    return leader[name]


def befriend(leader, members, a, b):
    x = find(leader, a)
    y = find(leader, b)
    if x != y:  # bug 16: if a != b:
        leader[y] = x
        members[x] += members[y]
    return members[x]


tests = int(input())
while tests > 0:
    tests -= 1
    leader = dict()
    members = defaultdict(lambda: 1)
    for _ in range(int(input())):
        first, second = input().split()
        print(befriend(leader, members, first, second))
