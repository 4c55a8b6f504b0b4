// {"inputs": ["5 6\n1 2 1\n2 3 2\n3 4 3\n1 4 4\n4 5 7\n2 5 9\n"], "arrays": []}
#include <bits/stdc++.h>
using namespace std;
using ll = long long;
using Edge = tuple<ll, int, int>;

int main() {
    int n, m;
    cin >> n >> m;
    priority_queue<Edge, vector<Edge>, greater<Edge>> pq;
    for (int i = 0; i < m; i++) {
        int u, v;
        ll w;
        cin >> u >> v >> w;
        pq.emplace(w, u, v);
    }
    vector<int> boss(n + 1);
    iota(boss.begin(), boss.end(), 0);
    function<int(int)> find = [&](int x) {
        return boss[x] == x ? x : boss[x] = find(boss[x]);
    };
    ll total = 0;
    int used = 0;
    while (!pq.empty() && used < n - 1) {
        auto [w, u, v] = pq.top();
        pq.pop();
        if (find(u) != find(v)) {  // bug: if (boss[u] != boss[v]) {
            boss[find(u)] = find(v);
            total += w;
            used++;
        }
    }
    if (used == n - 1) cout << total << "\n";
    else cout << "orz\n";
}
