# {"format": "infinite-go", "inputs": ["1\n6\n1 1\n2 1\n1 2\n2 2\n5 5\n1 3\n"], "arrays": ["liberties", "count", "black"]}
class Stone:
    def __init__(self, black):
        self.black = black
        self.parent = self
        self.liberties = 0
        self.count = 1

    def root(self):
        node = self
        while node.parent is not node:
            node = node.parent
        return node

    def connect(self, other):
        big, small = other.root(), self.root()
        if big is small:
            return
        if big.count < small.count:
            big, small = small, big
        small.parent = big
        big.count += small.count
        big.liberties += small.liberties


class Board:
    def __init__(self):
        self.cells = {}
        self.score = {True: 0, False: 0}

    def beside(self, x, y):
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            if x + dx > 0 and y + dy > 0:
                yield x + dx, y + dy

    def lift(self, pos):
        stone = self.cells.pop(pos)
        for near in self.beside(*pos):
            other = self.cells.get(near)
            if other is None:
                continue
            if other.black == stone.black:
                self.lift(near)
            else:
                other.root().liberties += 1

    def lift_if_dead(self, pos):
        stone = self.cells[pos]
        if stone.root().liberties == 0:  # bug: if stone.liberties == 0:
            self.score[stone.black] -= stone.root().count
            self.lift(pos)

    def put(self, pos, black):
        stone = Stone(black)
        self.cells[pos] = stone
        self.score[black] += 1
        touching = []
        for near in self.beside(*pos):
            if near in self.cells:
                self.cells[near].root().liberties -= 1
                touching.append(near)
            else:
                stone.liberties += 1
        for near in touching:
            if self.cells[near].black == black:
                stone.connect(self.cells[near])
        for near in touching:
            if near in self.cells and self.cells[near].black != black:
                self.lift_if_dead(near)
        self.lift_if_dead(pos)


for case in range(int(input())):
    board = Board()
    for move in range(int(input())):
        board.put(tuple(map(int, input().split())), move % 2 == 0)
    print(board.score[True], board.score[False])
