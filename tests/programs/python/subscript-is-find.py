# problem: luogu; forest: __up
class Sets:
    def __init__(self):
        self.__up = {}
    def __getitem__(self, x):
        while (above := self.__up.get(x, x)) != x:
            x = above
        return x
    def __setitem__(self, x, y):
        self.__up[self[x]] = self[y]
sets = Sets()
for _ in range(int(input().split()[1])):
    z, a, b = map(int, input().split())
    if z == 1:
        sets[a] = b
    else:
        print("Y" if sets[a] == sets[b] else "N")
