// {"format": "infinite-go", "inputs": ["1\n8\n1 1\n1 3\n1 2\n2 3\n2 1\n3 1\n2 2\n3 2\n"], "arrays": ["air"]}
#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> P;

struct Chains {
    vector<int> up, air;
    int add() {
        up.push_back(up.size());
        air.push_back(0);
        return up.size() - 1;
    }
    int top(int v) {
        while (up[v] != v) {
            up[v] = up[up[v]];
            v = up[v];
        }
        return v;
    }
    void join(int u, int v) {
        int a = top(u), b = top(v);
        if (a == b) return;  // bug 24: if (u == v) return;
        up[b] = a;
        air[a] += air[b];
    }
};

vector<P> around(P p) {
    vector<P> r = {{p.first + 1, p.second}, {p.first, p.second + 1}};
    if (p.first > 1) r.push_back({p.first - 1, p.second});
    if (p.second > 1) r.push_back({p.first, p.second - 1});
    return r;
}

void capture(Chains &c, map<P, int> &board, P start) {
    int side = board[start] % 2;
    queue<P> q;
    q.push(start);
    board.erase(start);
    while (!q.empty()) {
        P p = q.front();
        q.pop();
        for (P w : around(p)) {
            if (!board.count(w)) continue;
            if (board[w] % 2 == side) {
                board.erase(w);
                q.push(w);
            } else {
                c.air[c.top(board[w])]++;
            }
        }
    }
}

void solve() {
    int n;
    cin >> n;
    Chains c;
    map<P, int> board;
    while (n--) {
        P p;
        cin >> p.first >> p.second;
        int id = c.add();
        board[p] = id;
        for (P w : around(p)) {
            if (!board.count(w)) {
                c.air[c.top(id)]++;
                continue;
            }
            c.air[c.top(board[w])]--;
            if (board[w] % 2 == id % 2) c.join(board[w], id);
        }
        for (P w : around(p))
            if (board.count(w) && board[w] % 2 != id % 2 && c.air[c.top(board[w])] == 0)
                capture(c, board, w);
        if (c.air[c.top(id)] == 0) capture(c, board, p);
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
