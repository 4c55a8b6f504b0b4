// {"format": "galaxy", "inputs": ["9\nM 5 3\nM 4 3\nC 4 3\nC 5 2\nC 5 3\nM 3 1\nM 4 2\nC 1 4\nC 5 1\n"], "arrays": ["front", "num"]}
#include <bits/stdc++.h>
using namespace std;

namespace Fleet {
const int M = 30000;
int fa[M + 1], front[M + 1], num[M + 1];

void init() {
    iota(fa, fa + M + 1, 0);
    fill(num, num + M + 1, 1);
}

int find(int x) {
    if (fa[x] == x) return x;
    int old = fa[x];
    fa[x] = find(old);
    front[x] += front[old];  // bug: front[x] += front[fa[x]];
    return fa[x];
}

void append(int x, int y) {
    int fx = find(x), fy = find(y);
    if (fx == fy) return;
    front[fx] = num[fy];
    num[fy] += num[fx];
    num[fx] = 0;
    fa[fx] = fy;
}

int between(int x, int y) {
    if (find(x) != find(y)) return -1;
    return max(abs(front[x] - front[y]) - 1, 0);
}
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    Fleet::init();
    int T;
    cin >> T;
    while (T--) {
        char ch;
        int x, y;
        cin >> ch >> x >> y;
        if (ch == 'M') Fleet::append(x, y);
        else cout << Fleet::between(x, y) << '\n';
    }
}
