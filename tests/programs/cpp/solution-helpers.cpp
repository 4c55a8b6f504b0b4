// problem: triangle; forest: roots; sets: [[1,2,3]]
class Solution {
public:
    int Find(vector<int>& p, int index) {
        if (p[index] != index) p[index] = Find(p, p[index]);
        return p[index];
    }
    int size(vector<vector<int>>& edges) { return edges.size() + 1; }
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> roots(size(edges));
        iota(begin(roots), end(roots), 0);
        for (auto& edge : edges) {
            if (Find(roots, edge[0]) == Find(roots, edge[1])) return edge;
            roots[Find(roots, edge[0])] = Find(roots, edge[1]);
        }
        return {};
    }
};
