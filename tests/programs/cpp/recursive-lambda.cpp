// problem: cases; forest: p
#include <iostream>
#include <numeric>
#include <vector>
#define all(v) (v).begin(), (v).end()
using namespace std;
int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n, m;
        cin >> n >> m;
        vector<int> p(n + 1);
        iota(all(p), 0);
        auto root = [&](auto&& self, int v) -> int { return p[v] == v ? v : p[v] = self(self, p[v]); };
        vector<pair<int, int>> edges(m);
        for (auto& [u, v] : edges) cin >> u >> v;
        for (auto [u, v] : edges) {
            u = root(root, u), v = root(root, v);
            if (u != v) p[u] = v, n--;
        }
        cout << n << '\n';
    }
}
