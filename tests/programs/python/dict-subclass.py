# problem: luogu; forest: groups
class Groups(dict):
    def __missing__(self, key):
        self[key] = key
        return key
    def find(self, key):
        while self[key] != key:
            key = self[key]
        return key
groups = Groups()
for _ in range(int(input().split()[1])):
    z, a, b = map(int, input().split())
    if z == 1:
        groups[groups.find(a)] = groups.find(b)
    else:
        print("Y" if groups.find(a) == groups.find(b) else "N")
