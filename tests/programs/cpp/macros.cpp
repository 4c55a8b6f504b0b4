// problem: luogu; forest: f
#include <bits/stdc++.h>
#define int long long
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
#define F(x) f[x]
#define endl '\n'
using namespace std;
int f[100010], sz[100010];
inline int read() {
    int x = 0, c = getchar();
    while (!isdigit(c)) c = getchar();
    while (isdigit(c)) x = x * 10 + c - '0', c = getchar();
    return x;
}
int get(int x) {
    while (x != F(x)) x = F(x) = F(F(x));
    return x;
}
signed main() {
    freopen("dsu.in", "r", stdin);
    freopen("dsu.out", "w", stdout);
    int n = read(), m = read();
    rep(i, 1, n) f[i] = i, sz[i] = 1;
    rep(i, 1, m) {
        int op = read(), a = get(read()), b = get(read());
        if (op == 2) cout << "NY"[a == b] << endl;
        else if (a != b) {
            if (sz[a] > sz[b]) swap(a, b);
            f[a] = b, sz[b] += sz[a];
        }
    }
    return 0;
}
