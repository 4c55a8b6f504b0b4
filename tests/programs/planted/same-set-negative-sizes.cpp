// {"format": "library-checker", "inputs": ["6 8\n0 0 1\n0 2 3\n1 1 2\n0 0 2\n1 3 1\n0 4 5\n1 3 0\n1 5 3\n"], "arrays": []}
#include <iostream>
#include <vector>

class UnionFind {
  public:
    explicit UnionFind(int n) : data(n, -1) {}
    int leader(int v) {
        if (data[v] < 0) return v;  // bug: if (data[v] <= 0) return v;
        return data[v] = leader(data[v]);
    }
    bool same(int u, int v) { return leader(u) == leader(v); }
    void unite(int u, int v) {
        u = leader(u);
        v = leader(v);
        if (u == v) return;
        if (data[u] > data[v]) std::swap(u, v);
        data[u] += data[v];
        data[v] = u;
    }

  private:
    std::vector<int> data;
};

int main() {
    int n, q;
    std::cin >> n >> q;
    UnionFind uf(n);
    for (int i = 0; i < q; i++) {
        int t, u, v;
        std::cin >> t >> u >> v;
        if (t == 0) {
            uf.unite(u, v);
        } else {
            std::cout << uf.same(u, v) << "\n";
        }
    }
}
