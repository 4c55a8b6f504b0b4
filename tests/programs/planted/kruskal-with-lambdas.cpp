// {"inputs": ["5 7\n1 2 1\n3 4 2\n2 3 3\n1 4 4\n1 3 5\n4 5 8\n2 5 9\n"], "arrays": []}
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

int main() {
    int n, m;
    cin >> n >> m;
    vector<tuple<ll, int, int>> edges(m);
    for (auto &[w, u, v] : edges) cin >> u >> v >> w;
    sort(edges.begin(), edges.end());
    vector<int> boss(n + 1);
    iota(boss.begin(), boss.end(), 0);
    function<int(int)> root = [&](int x) {
        return boss[x] == x ? x : boss[x] = root(boss[x]);
    };
    auto link = [&](int x, int y) {
        int rx = root(x), ry = root(y);
        boss[rx] = ry;
    };
    ll total = 0;
    int used = 0;
    for (auto [w, u, v] : edges) {
        if (root(u) == root(v)) continue;  // bug: if (boss[u] == boss[v]) continue;
        link(u, v);
        total += w;
        if (++used == n - 1) break;
    }
    if (used < n - 1) cout << "IMPOSSIBLE\n";
    else cout << total << "\n";
}
