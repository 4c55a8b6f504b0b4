// {"inputs": ["5 9\nadd 1 2\nadd 3 4\nadd 1 3\nsize 2\nundo\nsize 1\nsize 3\nadd 5 4\nsize 5\n"], "arrays": ["siz"]}
#include <bits/stdc++.h>
using namespace std;
const int N = 100005;
int fa[N], siz[N], top;
struct Step { int son, dad; } stk[N];

int find(int x) { return fa[x] == x ? x : find(fa[x]); }

void merge(int x, int y) {
    x = find(x), y = find(y);
    if (x == y) {
        stk[++top] = {0, 0};
        return;
    }
    if (siz[x] > siz[y]) swap(x, y);
    stk[++top] = {x, y};
    fa[x] = y;
    siz[y] += siz[x];
}

void undo() {
    Step s = stk[top--];
    if (!s.son) return;
    fa[s.son] = s.son;
    siz[s.dad] -= siz[s.son];  // bug: siz[s.dad]--;
}

int main() {
    int n, q;
    cin >> n >> q;
    for (int i = 1; i <= n; i++) fa[i] = i, siz[i] = 1;
    while (q--) {
        string op;
        int x, y;
        cin >> op;
        if (op == "add") {
            cin >> x >> y;
            merge(x, y);
        } else if (op == "undo") {
            if (top) undo();
        } else {
            cin >> x;
            cout << siz[find(x)] << "\n";
        }
    }
}
