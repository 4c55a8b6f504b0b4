# {"format": "infinite-go", "inputs": ["1\n8\n2 4\n2 1\n1 1\n1 2\n2 3\n1 1\n1 3\n1 4\n"], "arrays": ["breaths"]}
import sys


def play(moves):
    parent = list(range(len(moves)))
    breaths = [0] * len(moves)
    chain = [[i] for i in range(len(moves))]
    board = {}

    def find(i):
        while parent[i] != i:
            parent[i] = parent[parent[i]]
            i = parent[i]
        return i

    def sides(i):
        r, c = moves[i]
        return [p for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if min(p) >= 1]

    def union(i, j):
        i, j = find(i), find(j)
        if i != j:
            if len(chain[i]) > len(chain[j]):
                i, j = j, i
            parent[i] = j
            breaths[j] += breaths[i]  # bug: breaths[i] += breaths[j]
            chain[j].extend(chain[i])

    def lift(root):
        for i in chain[root]:
            del board[moves[i]]
        for i in chain[root]:
            for p in sides(i):
                if p in board:
                    breaths[find(board[p])] += 1

    for turn, spot in enumerate(moves):
        board[spot] = turn
        others = [board[p] for p in sides(turn) if p in board]
        breaths[turn] = len(sides(turn)) - len(others)
        for j in others:
            breaths[find(j)] -= 1
            if (turn - j) % 2 == 0:
                union(turn, j)
        for root in {find(j) for j in others if (turn - j) % 2}:
            if breaths[root] == 0:
                lift(root)
        if breaths[find(turn)] == 0:
            lift(find(turn))
    white = sum(i % 2 for i in board.values())
    return len(board) - white, white


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    print(*play([(next(numbers), next(numbers)) for _ in range(next(numbers))]))
