// {"format": "grid", "inputs": ["3 7\n1 1 D\n2 3 D\n3 1 R\n2 2 D\n1 3 D\n2 1 D\n2 1 R\n"], "arrays": []}
#include <iostream>
using namespace std;
#define ID(x, y) (((x) - 1) * n + (y))
int n, m, father[205 * 205];
int get(int x) {
    if (father[x] == 0) return x;
    return father[x] = get(father[x]);
}
int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int t = 1; t <= m; t++) {
        int x, y;
        char c;
        cin >> x >> y >> c;
        int a = ID(x, y);
        int b = c == 'D' ? ID(x + 1, y) : ID(x, y + 1);
        int ra = get(a), rb = get(b);
        if (ra == rb) {
            cout << t << endl;
            return 0;
        }
        father[rb] = ra;  // bug: father[b] = ra;
    }
    cout << "draw" << endl;
    return 0;
}
