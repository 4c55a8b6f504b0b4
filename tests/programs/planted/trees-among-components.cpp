// {"inputs": ["7 5\n1 2\n1 3\n2 3\n4 5\n5 6\n"], "arrays": ["verts", "edges"]}
#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, m;
    cin >> n >> m;
    vector<int> par(n + 1, -1), verts(n + 1, 1), edges(n + 1);
    function<int(int)> root = [&](int v) {
        return par[v] < 0 ? v : par[v] = root(par[v]);
    };
    auto addEdge = [&](int u, int v) {
        int a = root(u), b = root(v);
        if (a == b) {
            edges[a]++;  // bug: edges[u]++;
            return;
        }
        if (verts[a] < verts[b]) swap(a, b);
        par[b] = a;
        verts[a] += verts[b];
        edges[a] += edges[b] + 1;
    };
    while (m--) {
        int u, v;
        cin >> u >> v;
        addEdge(u, v);
    }
    int trees = 0;
    for (int v = 1; v <= n; v++)
        if (par[v] < 0 && edges[v] == verts[v] - 1) trees++;
    cout << trees << endl;
}
