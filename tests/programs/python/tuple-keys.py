# problem: islands; forest: parent
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        parent = {(r, c): (r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x == "1"}
        def find(cell):
            while parent[cell] != cell:
                cell = parent[cell]
            return cell
        for r, c in list(parent):
            for other in (r + 1, c), (r, c + 1):
                if other in parent:
                    parent[find(other)] = find((r, c))
        return len({find(cell) for cell in parent})
