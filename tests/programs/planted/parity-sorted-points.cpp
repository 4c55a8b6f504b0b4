// {"format": "parity", "inputs": ["10\n5\n1 2 odd\n3 4 even\n1 6 even\n5 6 odd\n1 4 even\n"], "arrays": ["d"]}
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
struct Claim { int l, r, odd; } q[5005];
int fa[10010], d[10010];
vector<int> xs;
int id(int v) { return lower_bound(xs.begin(), xs.end(), v) - xs.begin(); }
int get(int x) {
    if (x == fa[x]) return x;
    int root = get(fa[x]);
    d[x] ^= d[fa[x]];
    fa[x] = root;
    return root;
}
int main() {
    int len, m;
    cin >> len >> m;
    for (int i = 0; i < m; i++) {
        string s;
        cin >> q[i].l >> q[i].r >> s;
        q[i].odd = s == "odd";
        xs.push_back(q[i].l - 1);
        xs.push_back(q[i].r);
    }
    sort(xs.begin(), xs.end());
    xs.erase(unique(xs.begin(), xs.end()), xs.end());
    for (int i = 0; i < (int)xs.size(); i++) fa[i] = i;
    for (int i = 0; i < m; i++) {
        int x = id(q[i].l - 1), y = id(q[i].r);
        int a = get(x), b = get(y);
        if (a != b) {
            fa[a] = b;
            d[a] = d[x] ^ d[y] ^ q[i].odd;  // bug: d[a] = q[i].odd;
        } else if ((d[x] ^ d[y]) != q[i].odd) {
            cout << i << endl;
            return 0;
        }
    }
    cout << m << endl;
}
