// {"format": "library-checker", "inputs": ["6 8\n0 5 5\n0 5 4\n1 0 4\n1 5 2\n0 3 0\n0 0 4\n1 5 4\n0 4 4\n"], "arrays": ["height"]}
#include <cstdio>
#include <numeric>
#include <utility>
#include <vector>

struct UnionFind {
    std::vector<int> par, height;
    explicit UnionFind(int n) : par(n), height(n, 0) { std::iota(par.begin(), par.end(), 0); }
    int leader(int v) {
        while (par[v] != v)  // bug 12 13: if (par[v] != v)
            v = par[v];
        return v;
    }
    void unite(int u, int v) {
        u = leader(u);
        v = leader(v);
        if (u == v) return;
        if (height[u] < height[v]) std::swap(u, v);
        par[v] = u;
        if (height[u] == height[v]) ++height[u];
    }
    bool same(int u, int v) { return leader(u) == leader(v); }
};

int main() {
    int n, q;
    std::scanf("%d %d", &n, &q);
    UnionFind uf(n);
    while (q--) {
        int t, u, v;
        std::scanf("%d %d %d", &t, &u, &v);
        if (t == 0) uf.unite(u, v);
        else std::printf("%d\n", uf.same(u, v) ? 1 : 0);
    }
}
