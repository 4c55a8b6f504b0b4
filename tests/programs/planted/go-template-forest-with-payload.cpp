// {"format": "infinite-go", "inputs": ["1\n8\n2 1\n3 2\n1 2\n1 3\n2 2\n3 1\n1 1\n2 3\n"], "arrays": ["val"]}
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

template <class T>
struct Forest {
    vector<int> up;
    vector<T> val;
    int add(T v) {
        up.push_back(up.size());
        val.push_back(v);
        return up.size() - 1;
    }
    int root(int x) {
        while (up[x] != x) {
            up[x] = up[up[x]];
            x = up[x];
        }
        return x;
    }
    void join(int a, int b) {
        a = root(a), b = root(b);
        if (a != b) {  // bug 26: {
            up[b] = a;
            val[a] += val[b];
        }
    }
};

void solve() {
    int n;
    cin >> n;
    Forest<int> f;
    unordered_map<ll, int> board;
    const ll W = 1LL << 31;
    auto around = [&](ll p) {
        vector<ll> r = {p + 1, p + W};
        if (p % W > 1) r.push_back(p - 1);
        if (p / W > 1) r.push_back(p - W);
        return r;
    };
    auto capture = [&](ll start) {
        int colour = board[start] % 2;
        vector<ll> st = {start};
        board.erase(start);
        while (!st.empty()) {
            ll p = st.back();
            st.pop_back();
            for (ll q : around(p)) {
                auto it = board.find(q);
                if (it == board.end()) continue;
                if (it->second % 2 == colour) {
                    board.erase(it);
                    st.push_back(q);
                } else {
                    f.val[f.root(it->second)] += 1;
                }
            }
        }
    };
    for (int i = 0; i < n; i++) {
        ll x, y;
        cin >> x >> y;
        ll p = x * W + y;
        int empty = 0;
        for (ll q : around(p)) empty += !board.count(q);
        board[p] = f.add(empty);
        for (ll q : around(p)) {
            if (!board.count(q)) continue;
            f.val[f.root(board[q])] -= 1;
            if (board[q] % 2 == i % 2) f.join(board[q], i);
        }
        for (ll q : around(p))
            if (board.count(q) && board[q] % 2 != i % 2 && f.val[f.root(board[q])] == 0) capture(q);
        if (f.val[f.root(i)] == 0) capture(p);
    }
    int left[2] = {0, 0};
    for (auto &e : board) left[e.second % 2]++;
    cout << left[0] << " " << left[1] << "\n";
}

int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
