// problem: stones; forest: f
class Solution {
public:
    int removeStones(vector<vector<int>>& stones) {
        for (int i = 0; i < stones.size(); ++i) join(stones[i][0], ~stones[i][1]);
        return stones.size() - islands;
    }
    unordered_map<int, int> f;
    int islands = 0;
    int find(int x) {
        if (!f.count(x)) f[x] = x, islands++;
        if (x != f[x]) f[x] = find(f[x]);
        return f[x];
    }
    void join(int x, int y) {
        x = find(x), y = find(y);
        if (x != y) f[x] = y, islands--;
    }
};
