// {"inputs": ["6 6\n1 2\n2 3\n3 1\n4 5\n5 6\n5 4\n"], "arrays": ["verts", "edges"]}
#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)

struct DSU {
    vector<int> par, verts, edges;
    DSU(int n) : par(n, -1), verts(n, 1), edges(n, 0) {}
    int root(int x) { return par[x] == -1 ? x : par[x] = root(par[x]); }
    void add_edge(int u, int v) {
        int a = root(u), b = root(v);
        if (a == b) {
            edges[a]++;  // bug: edges[u]++;
            return;
        }
        if (verts[a] < verts[b]) swap(a, b);
        par[b] = a;
        verts[a] += verts[b];
        edges[a] += edges[b] + 1;
    }
};

int main() {
    int n, m;
    cin >> n >> m;
    DSU d(n);
    rep(i, m) {
        int u, v;
        cin >> u >> v;
        d.add_edge(u - 1, v - 1);
    }
    bool ok = true;
    rep(i, n) {
        if (d.root(i) == i && d.verts[i] != d.edges[i]) ok = false;
    }
    cout << (ok ? "Yes" : "No") << endl;
}
