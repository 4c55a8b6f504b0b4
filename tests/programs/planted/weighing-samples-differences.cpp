// {"inputs": ["4 6\n! 1 2 5\n? 1 3\n! 3 2 2\n? 1 3\n! 3 4 10\n? 2 4\n0 0\n"], "arrays": ["diff"]}
#include <bits/stdc++.h>
#define int long long
#define endl '\n'
using namespace std;

struct Scale {
    vector<int> p, diff;
    Scale(int n) : p(n + 1, -1), diff(n + 1, 0) {}
    int root(int x) {
        if (p[x] < 0) return x;
        int r = root(p[x]);
        diff[x] += diff[p[x]];
        return p[x] = r;
    }
    void tell(int a, int b, int w) {
        int x = root(a), y = root(b);
        if (x == y) return;
        w += diff[a] - diff[b];
        if (p[x] > p[y]) swap(x, y), w = -w;  // unnamed 23: if (p[x] > p[y]) swap(x, y);
        p[x] += p[y];
        p[y] = x;
        diff[y] = w;
    }
};

signed main() {
    int n, m;
    while (cin >> n >> m && n) {
        Scale s(n);
        for (int i = 0; i < m; i++) {
            char c;
            int a, b, w;
            cin >> c >> a >> b;
            if (c == '!') {
                cin >> w;
                s.tell(a, b, w);
            } else if (s.root(a) == s.root(b)) {
                cout << s.diff[b] - s.diff[a] << endl;
            } else {
                cout << "UNKNOWN" << endl;
            }
        }
    }
}
