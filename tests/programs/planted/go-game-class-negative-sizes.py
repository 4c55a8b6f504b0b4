# {"format": "infinite-go", "inputs": ["1\n8\n1 2\n1 1\n1 3\n2 2\n2 3\n2 1\n1 4\n3 2\n", "2\n5\n2 3\n2 2\n1 1\n1 2\n1 3\n5\n2 2\n1 3\n3 1\n2 3\n2 1\n"], "arrays": ["libs"]}
import sys


class Game:
    def __init__(self, moves):
        self.parent = [-1] * moves
        self.libs = [0] * moves
        self.board = {}

    def find(self, x):
        if self.parent[x] < 0:
            return x
        self.parent[x] = self.find(self.parent[x])
        return self.parent[x]

    def union(self, x, y):
        x, y = self.find(x), self.find(y)
        if x == y:
            return
        if self.parent[x] > self.parent[y]:
            x, y = y, x
        self.parent[x] += self.parent[y]
        self.parent[y] = x
        self.libs[x] += self.libs[y]  # bug: self.libs[y] += self.libs[x]

    def neighbours(self, point):
        r, c = point
        return [p for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if min(p) >= 1]

    def remove_if_dead(self, point):
        stone = self.board[point]
        if self.libs[self.find(stone)] != 0:
            return
        del self.board[point]
        dead = [point]
        for p in dead:
            for q in self.neighbours(p):
                if q not in self.board:
                    continue
                if self.board[q] % 2 == stone % 2:
                    del self.board[q]
                    dead.append(q)
                else:
                    self.libs[self.find(self.board[q])] += 1

    def play(self, stone, point):
        self.board[point] = stone
        for q in self.neighbours(point):
            if q in self.board:
                self.libs[self.find(self.board[q])] -= 1
            else:
                self.libs[stone] += 1
        for q in self.neighbours(point):
            if q in self.board and self.board[q] % 2 == stone % 2:
                self.union(stone, self.board[q])
        for q in self.neighbours(point):
            if q in self.board and self.board[q] % 2 != stone % 2:
                self.remove_if_dead(q)
        self.remove_if_dead(point)


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    game = Game(n)
    for i in range(n):
        game.play(i, (next(numbers), next(numbers)))
    white = sum(s % 2 for s in game.board.values())
    print(len(game.board) - white, white)
