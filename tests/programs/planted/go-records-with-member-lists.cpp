// {"format": "infinite-go", "inputs": ["1\n12\n2 2\n1 2\n2 1\n1 3\n2 3\n1 1\n3 2\n3 1\n3 4\n1 4\n2 4\n3 3\n"], "arrays": ["air"]}
#include <bits/stdc++.h>
#define int long long
#define fi first
#define se second
using namespace std;
using pii = pair<int, int>;

struct Stone {
    int boss, air, colour;
    vector<pii> members;
} s[10007];
map<pii, int> board;

int get(int x) {
    if (s[x].boss != x) s[x].boss = get(s[x].boss);
    return s[x].boss;
}

void unite(int x, int y) {
    x = get(x), y = get(y);
    if (x == y) return;
    if (s[x].members.size() > s[y].members.size()) swap(x, y);
    s[x].boss = y;
    s[y].air += s[x].air;
    for (pii p : s[x].members) s[y].members.push_back(p);
    s[x].members.clear();
}

vector<int> touching(pii p) {
    vector<int> out;
    for (pii q : {pii(p.fi - 1, p.se), pii(p.fi + 1, p.se), pii(p.fi, p.se - 1), pii(p.fi, p.se + 1)})
        if (board.count(q)) out.push_back(board[q]);
    return out;
}

void lift(int r) {
    for (pii p : s[r].members) board.erase(p);
    for (pii p : s[r].members)
        for (int v : touching(p)) s[get(v)].air++;
    s[r].members.clear();
}

signed main() {
    int T;
    cin >> T;
    while (T--) {
        int n;
        cin >> n;
        board.clear();
        for (int i = 0; i < n; i++) {
            pii p;
            cin >> p.fi >> p.se;
            vector<int> nb = touching(p);
            s[i].boss = i;
            s[i].colour = i & 1;
            s[i].members = {p};
            s[i].air = 2 + (p.fi > 1) + (p.se > 1) - (int)nb.size();
            board[p] = i;
            for (int v : nb) s[get(v)].air--;
            for (int v : nb)
                if (s[v].colour == s[i].colour) unite(i, v);
            for (int v : nb)
                if (s[v].colour != s[i].colour && s[get(v)].air == 0) lift(get(v));
            if (s[get(i)].air == 0) lift(get(i));  // bug: if (s[i].air == 0) lift(get(i));
        }
        int white = 0;
        for (auto &e : board) white += s[e.se].colour;
        cout << board.size() - white << ' ' << white << '\n';
    }
}
