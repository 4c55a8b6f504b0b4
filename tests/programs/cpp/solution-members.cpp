// problem: components; forest: parent
class UnionFind {
    vector<int> parent, rank;

public:
    int count;
    UnionFind(int n) : parent(n), rank(n, 1), count(n) {
        for (int i = 0; i < n; ++i) this->parent[i] = i;
    }
    int find(int x) { return x == parent[x] ? x : (parent[x] = find(parent[x])); }
    void unite(int x, int y) {
        int a = find(x), b = find(y);
        if (a == b) return;
        if (rank[a] < rank[b]) swap(a, b);
        parent[b] = a;
        rank[a] += rank[a] == rank[b];
        --count;
    }
};

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        UnionFind uf(n);
        for (const auto& e : edges) uf.unite(e[0], e[1]);
        return uf.count;
    }
};
