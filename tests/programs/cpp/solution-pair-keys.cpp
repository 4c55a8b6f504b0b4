// problem: islands; forest: f
class Solution {
public:
    using P = pair<int, int>;
    map<P, P> f;
    P find(P p) {
        while (f[p] != p) p = f[p];
        return p;
    }
    int numIslands(vector<vector<char>>& grid) {
        int count = 0;
        for (int r = 0; r < grid.size(); r++)
            for (int c = 0; c < grid[0].size(); c++) {
                if (grid[r][c] == '0') continue;
                f[{r, c}] = {r, c};
                count++;
                for (P other : {P{r - 1, c}, P{r, c - 1}})
                    if (f.contains(other) && find(other) != find({r, c})) f[find({r, c})] = find(other), count--;
            }
        return count;
    }
};
