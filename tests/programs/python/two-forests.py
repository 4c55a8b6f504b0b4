# problem: none; forest: bob; forests: ["alice","bob"]; sets: [[1,2],[3,4]]
def find(p, x):
    while p[x] != x:
        x = p[x]
    return x
alice = list(range(5))
bob = list(range(5))
for a, b in (1, 2), (2, 3), (1, 4):
    alice[find(alice, a)] = find(alice, b)
for a, b in (1, 2), (3, 4), (1, 2):
    bob[find(bob, a)] = find(bob, b)
print(find(alice, 1), find(bob, 1))
