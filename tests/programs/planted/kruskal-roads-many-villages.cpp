// {"inputs": ["6 6\n4 3 11\n1 4 8\n4 5 5\n1 3 12\n2 3 2\n6 1 17\n"], "arrays": []}
#include <bits/stdc++.h>
#define int long long
#define For(i, l, r) for (int i = (l); i <= (r); ++i)
using namespace std;
struct Edge {
    int u, v, w;
    bool operator<(const Edge &o) const { return w < o.w; }
} e[5005];
int n, m, fa[1005];

int find(int x) {
    while (x != fa[x]) x = fa[x] = fa[fa[x]];
    return x;
}

signed main() {
    cin >> n >> m;
    For(i, 1, m) cin >> e[i].u >> e[i].v >> e[i].w;
    For(i, 1, n) fa[i] = i;
    stable_sort(e + 1, e + m + 1);
    int cost = 0, used = 0;
    For(i, 1, m) {
        int u = e[i].u, v = e[i].v;
        if (find(u) == find(v)) continue;  // bug: if (fa[u] == fa[v]) continue;
        fa[find(u)] = find(v);
        cost += e[i].w;
        if (++used == n - 1) break;
    }
    if (used < n - 1) cout << "orz" << endl;
    else cout << cost << endl;
    return 0;
}
