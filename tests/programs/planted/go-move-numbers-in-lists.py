# {"format": "infinite-go", "inputs": ["1\n8\n1 1\n3 1\n2 1\n2 2\n3 2\n1 2\n1 1\n2 1\n"], "arrays": ["libs"]}
import sys


def main():
    it = iter(sys.stdin.read().split())
    for _ in range(int(next(it))):
        n = int(next(it))
        par = list(range(n))
        libs = [0] * n
        board = {}

        def find(v):
            while par[v] != v:
                par[v] = par[par[v]]
                v = par[v]
            return v

        def near(x, y):
            return [(a, b) for a, b in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if a and b]

        def take(start):
            colour = board.pop(start) % 2
            todo = [start]
            while todo:
                for q in near(*todo.pop()):
                    if q not in board:
                        continue
                    if board[q] % 2 == colour:
                        del board[q]
                        todo.append(q)
                    else:
                        libs[find(board[q])] += 1

        for i in range(n):
            p = int(next(it)), int(next(it))
            board[p] = i
            for q in near(*p):
                if q in board:
                    libs[find(board[q])] -= 1
                else:
                    libs[i] += 1
            for q in near(*p):
                if q in board and board[q] % 2 == i % 2:
                    a, b = find(i), find(board[q])
                    if a != b:
                        par[b] = a
                        libs[a] += libs[b]
            for q in near(*p):
                if q in board and board[q] % 2 != i % 2:
                    if libs[find(board[q])] == 0:  # bug: if libs[board[q]] == 0:
                        take(q)
            if libs[find(i)] == 0:
                take(p)
        black = sum(1 for v in board.values() if v % 2 == 0)
        print(black, len(board) - black)


main()
