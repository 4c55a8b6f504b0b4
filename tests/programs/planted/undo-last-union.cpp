// {"inputs": ["5 10\nunion 1 2\nunion 3 4\nunion 2 4\nsize 3\nundo\nsize 1\nsize 4\nunion 5 2\nsize 5\nundo\n"], "arrays": ["siz"]}
#include <bits/stdc++.h>
using namespace std;

template <int N> struct RollbackDSU {
    array<int, N> par, siz;
    stack<pair<int, int>> history;
    void init(int n) {
        for (int i = 1; i <= n; i++) {
            par[i] = i;
            siz[i] = 1;
        }
    }
    int find(int x) const {
        while (x != par[x]) x = par[x];
        return x;
    }
    void unite(int x, int y) {
        x = find(x), y = find(y);
        if (siz[x] < siz[y]) swap(x, y);
        history.push({x, y});
        if (x == y) return;
        par[y] = x;
        siz[x] += siz[y];
    }
    void undo() {
        if (history.empty()) return;
        auto [x, y] = history.top();
        history.pop();
        if (x == y) return;
        par[y] = y;
        siz[x] -= siz[y];  // bug: siz[y] -= siz[x];
    }
};

RollbackDSU<1005> dsu;

int main() {
    int n, q, a, b;
    cin >> n >> q;
    dsu.init(n);
    while (q--) {
        string op;
        cin >> op;
        if (op == "union") {
            cin >> a >> b;
            dsu.unite(a, b);
        } else if (op == "undo") {
            dsu.undo();
        } else {
            cin >> a;
            cout << dsu.siz[dsu.find(a)] << '\n';
        }
    }
}
