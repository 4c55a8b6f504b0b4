// {"inputs": ["5 8\nunion 1 2\nget 2\nunion 4 5\nget 3\nunion 2 5\nget 1\nunion 3 1\nget 3\n"], "arrays": ["lo", "hi", "cnt", "rnk"]}
#include <iostream>
#include <string>
using namespace std;

struct Item {
    int parent, rnk, lo, hi, cnt;
} s[300001];

int findSet(int v) {
    if (v == s[v].parent)
        return v;
    return s[v].parent = findSet(s[v].parent);
}

void unionSets(int a, int b) {
    a = findSet(a);
    b = findSet(b);
    if (a != b) {
        if (s[a].rnk < s[b].rnk)
            swap(a, b);
        s[b].parent = a;
        if (s[a].rnk == s[b].rnk)
            s[a].rnk++;
        s[a].lo = min(s[a].lo, s[b].lo);
        s[a].hi = max(s[a].hi, s[b].hi);  // bug: s[b].hi = max(s[a].hi, s[b].hi);
        s[a].cnt += s[b].cnt;
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        s[i] = {i, 0, i, i, 1};
    while (m--) {
        string cmd;
        int x, y;
        cin >> cmd >> x;
        if (cmd == "union") {
            cin >> y;
            unionSets(x, y);
        } else {
            int r = findSet(x);
            cout << s[r].lo << ' ' << s[r].hi << ' ' << s[r].cnt << endl;
        }
    }
}
