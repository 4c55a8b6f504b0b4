// {"inputs": ["5 3 10\n3 10\n3 10\n3 10\n5 100\n10 1\n1 3\n3 2\n4 2\n", "4 2 7\n2 5\n3 6\n4 9\n3 4\n1 2\n2 3\n"], "arrays": ["c", "w", "gc", "gw"]}
#include <bits/stdc++.h>
#define F(i, l, r) for (int i = l; i <= r; i++)
using namespace std;
const int N = 1e3 + 5;
int n, m, money, fa[N], c[N], w[N], gc[N], gw[N], dp[N];
int find(int x) {
    while (x != fa[x]) x = fa[x] = fa[fa[x]];
    return x;
}
int main() {
    cin >> n >> m >> money;
    F(i, 1, n) {
        cin >> c[i] >> w[i];
        fa[i] = i;
    }
    F(i, 1, m) {
        int u, v;
        cin >> u >> v;
        u = find(u), v = find(v);
        if (u != v) fa[u] = v;
    }
    F(i, 1, n) {
        int r = find(i);  // bug: int r = fa[i];
        gc[r] += c[i];
        gw[r] += w[i];
    }
    F(i, 1, n) {
        if (fa[i] != i) continue;
        for (int j = money; j >= gc[i]; j--) dp[j] = max(dp[j], dp[j - gc[i]] + gw[i]);
    }
    cout << dp[money];
    return 0;
}
