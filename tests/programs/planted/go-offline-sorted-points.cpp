// {"format": "infinite-go", "inputs": ["1\n10\n2 3\n1 1\n3 1\n2 2\n1 3\n2 1\n3 2\n3 3\n1 2\n2 2\n"], "arrays": ["qi"]}
#include <bits/stdc++.h>
using namespace std;
#define int long long
const int N = 1e4 + 5;
int n, m, f[N], qi[N], col[N], adj[N][4];
pair<int, int> mv[N], pt[N];
int ox[4] = {-1, 0, 1, 0}, oy[4] = {0, -1, 0, 1};

int getf(int x) {
    while (f[x] != x) x = f[x] = f[f[x]];
    return x;
}

int id(int x, int y) {
    if (x == 0 || y == 0) return -1;
    int p = lower_bound(pt + 1, pt + m + 1, make_pair(x, y)) - pt;
    return p <= m && pt[p] == make_pair(x, y) ? p : 0;
}

void eat(int s) {
    int c = col[s];
    vector<int> dead{s};
    col[s] = 0;
    for (size_t h = 0; h < dead.size(); h++)
        for (int v : adj[dead[h]]) {
            if (v <= 0 || !col[v]) continue;
            if (col[v] == c) col[v] = 0, dead.push_back(v);
            else qi[getf(v)]++;
        }
    for (int v : dead) {
        f[v] = v;  // bug 53: f[s] = s;
        qi[v] = 0;
    }
}

void solve() {
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> mv[i].first >> mv[i].second, pt[i] = mv[i];
    sort(pt + 1, pt + n + 1);
    m = unique(pt + 1, pt + n + 1) - pt - 1;
    for (int i = 1; i <= m; i++) {
        f[i] = i;
        qi[i] = col[i] = 0;
        for (int k = 0; k < 4; k++) adj[i][k] = id(pt[i].first + ox[k], pt[i].second + oy[k]);
    }
    for (int i = 1; i <= n; i++) {
        int u = id(mv[i].first, mv[i].second);
        col[u] = 2 - i % 2;
        for (int v : adj[u]) {
            if (v < 0) continue;
            if (col[v]) qi[getf(v)]--;
            else qi[u]++;
        }
        for (int v : adj[u]) {
            if (v <= 0 || col[v] != col[u]) continue;
            int a = getf(u), b = getf(v);
            if (a != b) {
                f[b] = a;
                qi[a] += qi[b];
            }
        }
        for (int v : adj[u])
            if (v > 0 && col[v] == 3 - col[u] && qi[getf(v)] == 0) eat(v);
        if (qi[getf(u)] == 0) eat(u);
    }
    cout << count(col + 1, col + m + 1, 1) << ' ' << count(col + 1, col + m + 1, 2) << '\n';
}

signed main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) solve();
}
