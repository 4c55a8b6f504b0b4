// {"inputs": ["5 7\n+ 1 2\n+ 3 4\n+ 1 3\n-\n+ 5 2\n-\n+ 4 5\n"], "arrays": ["siz"]}
#include <bits/stdc++.h>
using namespace std;
namespace dsu {
int p[100005], siz[100005];
long long pairs;
stack<pair<int, int>> hist;
void build(int n) {
    iota(p, p + n + 1, 0);
    fill(siz, siz + n + 1, 1);
}
int top(int x) { return p[x] == x ? x : top(p[x]); }
void link(int x, int y) {
    x = top(x);
    y = top(y);
    if (siz[x] > siz[y]) swap(x, y);
    hist.push({x, y});
    if (x == y) return;
    pairs += 1LL * siz[x] * siz[y];
    p[x] = y;
    siz[y] += siz[x];
}
void undo() {
    auto [x, y] = hist.top();
    hist.pop();
    if (x == y) return;
    p[x] = x;
    siz[y] -= siz[x];  // bug: siz[y]--;
    pairs -= 1LL * siz[x] * siz[y];
}
}
int main() {
    int n, q;
    cin >> n >> q;
    dsu::build(n);
    while (q--) {
        char c;
        cin >> c;
        if (c == '+') {
            int a, b;
            cin >> a >> b;
            dsu::link(a, b);
        } else {
            dsu::undo();
        }
        cout << dsu::pairs << '\n';
    }
}
