// {"format": "infinite-go", "inputs": ["1\n14\n2 1\n1 1\n1 2\n3 1\n3 3\n1 1\n2 2\n2 3\n1 3\n3 2\n1 1\n1 4\n1 2\n2 4\n"], "arrays": ["breath", "height"]}
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

class Groups {
public:
    vector<int> up, breath, height;
    int add() {
        up.push_back(up.size());
        breath.push_back(0);
        height.push_back(0);
        return up.size() - 1;
    }
    int root(int v) {
        while (up[v] != v) v = up[v];
        return v;
    }
    void join(int u, int v) {
        int a = root(u), b = root(v);
        if (a == b) return;  // bug 24: if (u == v) return;
        if (height[a] < height[b]) swap(a, b);
        up[b] = a;
        breath[a] += breath[b];
        if (height[a] == height[b]) height[a]++;
    }
};

const ll W = 1LL << 31;

vector<ll> around(ll p) {
    vector<ll> r = {p + 1, p + W};
    if (p % W > 1) r.push_back(p - 1);
    if (p / W > 1) r.push_back(p - W);
    return r;
}

void solve() {
    int n;
    cin >> n;
    Groups g;
    unordered_map<ll, int> board;
    auto capture = [&](ll start) {
        int colour = board[start] % 2;
        vector<ll> todo = {start};
        board.erase(start);
        while (!todo.empty()) {
            ll p = todo.back();
            todo.pop_back();
            for (ll q : around(p)) {
                auto it = board.find(q);
                if (it == board.end()) continue;
                if (it->second % 2 == colour) {
                    board.erase(it);
                    todo.push_back(q);
                } else {
                    g.breath[g.root(it->second)]++;
                }
            }
        }
    };
    while (n--) {
        ll r, c;
        cin >> r >> c;
        ll p = r * W + c;
        int id = g.add();
        board[p] = id;
        for (ll q : around(p)) {
            if (board.count(q)) g.breath[g.root(board[q])]--;
            else g.breath[id]++;
        }
        for (ll q : around(p))
            if (board.count(q) && board[q] % 2 == id % 2) g.join(id, board[q]);
        for (ll q : around(p))
            if (board.count(q) && board[q] % 2 != id % 2 && g.breath[g.root(board[q])] == 0) capture(q);
        if (g.breath[g.root(id)] == 0) capture(p);
    }
    int stones[2] = {0, 0};
    for (auto &e : board) stones[e.second % 2]++;
    cout << stones[0] << " " << stones[1] << "\n";
}

int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
