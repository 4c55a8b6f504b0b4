// {"format": "library-checker", "inputs": ["6 6\n1 2 4\n0 3 5\n0 0 2\n0 5 4\n0 0 5\n1 4 2\n"], "arrays": ["height"]}
#include <array>
#include <cstdio>
#include <utility>

template <int CAP>
class DisjointSets {
    std::array<int, CAP> link;
    std::array<int, CAP> height;

public:
    void reset(int n) {
        for (int i = 0; i < n; ++i) {
            link[i] = i;
            height[i] = 0;
        }
    }
    int leader(int v) const {
        while (link[v] != v) v = link[v];
        return v;
    }
    void unite(int u, int v) {
        int ru = leader(u), rv = leader(v);
        if (ru == rv) return;
        if (height[ru] < height[rv]) {
            link[ru] = rv;
        } else {
            link[rv] = ru;  // bug: link[v] = ru;
            if (height[ru] == height[rv]) ++height[ru];
        }
    }
    bool same(int u, int v) const { return leader(u) == leader(v); }
};

DisjointSets<200000> sets;

int main() {
    int n, q;
    std::scanf("%d %d", &n, &q);
    sets.reset(n);
    for (int t, u, v; q > 0; --q) {
        std::scanf("%d %d %d", &t, &u, &v);
        if (t == 0) sets.unite(u, v);
        else std::puts(sets.same(u, v) ? "1" : "0");
    }
}
