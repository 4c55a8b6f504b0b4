# {"format": "infinite-go", "inputs": ["1\n8\n2 3\n2 1\n1 1\n2 2\n1 2\n1 3\n1 1\n1 2\n"], "arrays": ["free", "weight"]}
class Piece:
    def __init__(self, colour):
        self.colour = colour
        self.parent = None
        self.free = 0
        self.weight = 1

    def root(self):
        if self.parent is None:
            return self
        self.parent = self.parent.root()
        return self.parent

    def connect(self, other):
        a, b = self.root(), other.root()
        if a is b:
            return
        if a.weight <= b.weight:
            a, b = b, a
        b.parent = a
        a.weight += b.weight
        a.free += b.free


class Board:
    def __init__(self):
        self.cells = {}
        self.score = {"B": 0, "W": 0}

    def adjacent(self, x, y):
        if x > 1:
            yield x - 1, y
        if y > 1:
            yield x, y - 1
        yield x + 1, y
        yield x, y + 1

    def check(self, cell):
        group = self.cells[cell].root()
        if group.free != 0:
            return
        self.score[group.colour] -= group.weight
        del self.cells[cell]
        todo = [cell]
        while todo:
            for near in self.adjacent(*todo.pop()):
                piece = self.cells.get(near)
                if piece and piece.colour == group.colour:
                    del self.cells[near]
                    todo.append(near)
                elif piece:
                    piece.root().free += 1

    def put(self, cell, colour):
        new = self.cells[cell] = Piece(colour)
        self.score[colour] += 1
        for near in self.adjacent(*cell):
            piece = self.cells.get(near)
            if piece is None:
                new.root().free += 1
                continue
            piece.root().free -= 1  # bug: piece.free -= 1
            if piece.colour == colour:
                new.connect(piece)
        for near in self.adjacent(*cell):
            if near in self.cells and self.cells[near].colour != colour:
                self.check(near)
        self.check(cell)


for _ in range(int(input())):
    board = Board()
    for move in range(int(input())):
        board.put(tuple(map(int, input().split())), "BW"[move % 2])
    print(board.score["B"], board.score["W"])
