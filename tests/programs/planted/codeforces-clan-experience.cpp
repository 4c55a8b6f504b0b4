// {"inputs": ["5 7\nadd 1 40\njoin 2 1\njoin 5 3\njoin 5 1\njoin 3 4\nget 1\nget 2\n", "5 9\njoin 1 2\njoin 5 1\njoin 4 3\njoin 2 1\njoin 4 5\nadd 4 20\njoin 3 5\nget 1\nget 2\n"], "arrays": ["bonus", "sz"]}
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> p(n + 1), sz(n + 1, 1);
    vector<long long> bonus(n + 1);
    iota(begin(p), end(p), 0);
    function<int(int)> get = [&](int v) { return v == p[v] ? v : get(p[v]); };
    auto join = [&](int a, int b) {
        a = get(a), b = get(b);
        if (a == b) return;
        if (sz[a] > sz[b]) swap(a, b);
        p[a] = b;
        sz[b] += sz[a];
        bonus[a] -= bonus[b];
    };
    auto points = [&](int v) {
        long long res = bonus[v];
        while (v != p[v]) {
            v = p[v];
            res += bonus[v];
        }
        return res;
    };
    while (m--) {
        string cmd;
        int x, y;
        cin >> cmd >> x;
        if (cmd == "join") {
            cin >> y;
            join(x, y);
        } else if (cmd == "add") {
            cin >> y;
            bonus[get(x)] += y;  // bug: bonus[p[x]] += y;
        } else {
            cout << points(x) << '\n';
        }
    }
}
