// {"inputs": ["5 8\n11 11 1 6 1\nunion 3 2\nsave\nsave\nunion 3 0\nload\nunion 0 3\nsum 1\nsum 0\n", "5 10\n7 15 9 19 19\nsave\nload\nsave\nunion 1 4\nunion 4 3\nload\nunion 3 1\nsave\nsum 4\nsum 0\n"], "arrays": ["cnt", "sum"]}
#include <bits/stdc++.h>
using namespace std;

template <class T>
struct UndoDsu {
    vector<int> par, cnt;
    vector<T> sum;
    vector<int> trail;
    explicit UndoDsu(const vector<T> &w) : par(w.size()), cnt(w.size(), 1), sum(w) {
        iota(par.begin(), par.end(), 0);
    }
    int find(int x) const { return par[x] == x ? x : find(par[x]); }
    void unite(int a, int b) {
        a = find(a), b = find(b);
        if (a == b) return;
        if (cnt[a] < cnt[b]) swap(a, b);
        trail.push_back(b);
        par[b] = a;
        cnt[a] += cnt[b];
        sum[a] += sum[b];
    }
    void rewind(size_t mark) {
        while (trail.size() > mark) {
            int b = trail.back(), a = par[b];
            trail.pop_back();
            cnt[a] -= cnt[b];
            sum[a] -= sum[b];  // bug: sum[b] -= sum[a];
            par[b] = b;
        }
    }
};

int main() {
    int n, q;
    cin >> n >> q;
    vector<long long> w(n);
    for (auto &x : w) cin >> x;
    UndoDsu<long long> d(w);
    stack<size_t> marks;
    while (q--) {
        string op;
        int a, b;
        cin >> op;
        if (op == "union") {
            cin >> a >> b;
            d.unite(a, b);
        } else if (op == "save") {
            marks.push(d.trail.size());
        } else if (op == "load") {
            d.rewind(marks.top());
            marks.pop();
        } else {
            cin >> a;
            cout << d.sum[d.find(a)] << "\n";
        }
    }
}
