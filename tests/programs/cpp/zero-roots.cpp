// problem: luogu; forest: pre
#include <iostream>
using namespace std;
int pre[200001];
int top(int x) { return pre[x] ? pre[x] = top(pre[x]) : x; }
int main() {
    int n, m, z, x, y;
    for (cin >> n >> m; cin >> z >> x >> y;) {
        x = top(x), y = top(y);
        if (z & 2) cout << (x ^ y ? "N\n" : "Y\n");
        else if (x ^ y) pre[x] = y;
    }
}
