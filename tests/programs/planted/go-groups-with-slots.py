# {"format": "infinite-go", "inputs": ["1\n6\n3 1\n2 2\n1 1\n2 1\n1 2\n3 2\n"], "arrays": ["breath"]}
class Group:
    __slots__ = ("owner", "colour", "breath", "points")

    def __init__(self, colour, point):
        self.owner = None
        self.colour = colour
        self.breath = 0
        self.points = [point]

    def leader(self):
        g = self
        while g.owner is not None:
            g = g.owner
        return g


def absorb(g, h):
    big, small = g.leader(), h.leader()
    if big is small:
        return
    if len(big.points) < len(small.points):
        big, small = small, big
    small.owner = big
    big.points.extend(small.points)
    big.breath += small.breath  # bug: small.breath += big.breath


def neighbours(point):
    r, c = point
    if r > 1:
        yield r - 1, c
    if c > 1:
        yield r, c - 1
    yield r + 1, c
    yield r, c + 1


def remove_if_dead(board, group):
    group = group.leader()
    if group.breath:
        return
    for point in group.points:
        board.pop(point, None)
    for point in group.points:
        for other in neighbours(point):
            if other in board:
                board[other].leader().breath += 1


def play(board, point, colour):
    new = Group(colour, point)
    touching = []
    for other in neighbours(point):
        if other in board:
            touching.append(other)
            board[other].leader().breath -= 1
        else:
            new.breath += 1
    board[point] = new
    for other in touching:
        if board[other].colour == colour:
            absorb(board[other], new)
    for other in touching:
        if other in board and board[other].colour != colour:
            remove_if_dead(board, board[other])
    remove_if_dead(board, new)


for _ in range(int(input())):
    board = {}
    for turn in range(int(input())):
        play(board, tuple(map(int, input().split())), "BW"[turn % 2])
    colours = [g.colour for g in board.values()]
    print(colours.count("B"), colours.count("W"))
