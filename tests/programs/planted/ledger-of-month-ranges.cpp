// {"inputs": ["2\n4 3\n1 2 10\n2 4 7\n1 1 4\n5 4\n1 2 10\n3 5 -3\n1 5 7\n3 5 -3\n", "1\n3 3\n1 1 5\n1 3 12\n2 3 7\n"], "arrays": ["s"]}
#include <bits/stdc++.h>
#define int long long
#define endl '\n'
using namespace std;
const int N = 110;
int p[N], s[N];
int find(int x) {
    if (p[x] != x) {
        int u = find(p[x]);
        s[x] += s[p[x]];
        p[x] = u;
    }
    return p[x];
}
void solve() {
    int n, m, ok = 1;
    cin >> n >> m;
    for (int i = 0; i <= n; i++) p[i] = i;
    memset(s, 0, sizeof s);
    while (m--) {
        int l, r, v;
        cin >> l >> r >> v;
        l--;
        int a = find(l), b = find(r);
        if (a != b) {
            p[b] = a;
            s[b] = s[l] + v - s[r];  // unnamed: s[b] = v;
        } else if (s[r] - s[l] != v) ok = 0;
    }
    cout << (ok ? "true" : "false") << endl;
}
signed main() {
    cin.tie(0)->sync_with_stdio(0);
    int _;
    cin >> _;
    while (_--) solve();
    return 0;
}
