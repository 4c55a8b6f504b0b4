# {"format": "infinite-go", "inputs": ["1\n4\n1 1\n2 1\n4 1\n1 2\n", "1\n6\n1 1\n2 1\n1 2\n9 9\n7 7\n2 2\n", "1\n6\n1 1\n9 9\n1 2\n2 1\n7 7\n1 3\n", "1\n8\n1 1\n3 1\n2 1\n2 2\n7 7\n1 2\n8 8\n2 1\n", "1\n9\n1 1\n2 1\n2 3\n1 3\n2 2\n1 2\n1 1\n5 5\n1 4\n", "2\n3\n1 1\n1 2\n2 1\n9\n1 2\n1 1\n2 1\n2 2\n1 1\n3 1\n9 9\n1 3\n8 8\n"], "arrays": ["air"]}
def find(x):
    while up[x] != x:
        x = up[x]
    return x


def around(x, y):
    return [p for p in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if min(p) > 0]  # unnamed 29: return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


def take(point):
    side = board.pop(point) % 2
    for p in around(*point):
        if p in board and board[p] % 2 == side:
            take(p)
        elif p in board:
            air[find(board[p])] += 1  # bug: air[board[p]] += 1  # bug: air[find(board[p])] -= 1


for _ in range(int(input())):
    n = int(input())
    up, air, board = list(range(n)), [0] * n, {}
    for i in range(n):
        point = tuple(map(int, input().split()))
        board[point] = i
        for p in around(*point):
            if p not in board:
                air[find(i)] += 1
                continue
            r = find(board[p])
            air[r] -= 1  # bug: air[board[p]] -= 1  # bug: air[r] -= 2
            if r % 2 == i % 2 and r != find(i):
                air[r] += air[find(i)]  # bug 35: pass  # bug: air[find(i)] += air[r]
                up[find(i)] = r
        for p in around(*point):
            if p in board and board[p] % 2 != i % 2 and air[find(board[p])] == 0:  # bug: if p in board and board[p] % 2 != i % 2 and air[board[p]] == 0:
                take(p)
        if air[find(i)] == 0:
            take(point)
    black = sum(stone % 2 == 0 for stone in board.values())
    print(black, len(board) - black)
