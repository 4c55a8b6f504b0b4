# problem: islands; forest: top
class Solution:
    def numIslands(self, grid):
        rows, columns = len(grid), len(grid[0])
        top = [[(r, c) for c in range(columns)] for r in range(rows)]
        def find(r, c):
            if top[r][c] != (r, c):
                top[r][c] = find(*top[r][c])
            return top[r][c]
        count = 0
        for r, c in product(range(rows), range(columns)):
            if grid[r][c] == "1":
                count += 1
                for y, x in (r - 1, c), (r, c - 1):
                    if y >= 0 <= x and grid[y][x] == "1" and find(y, x) != find(r, c):
                        i, j = find(r, c)
                        top[i][j] = find(y, x)
                        count -= 1
        return count
