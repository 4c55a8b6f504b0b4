// {"format": "grid", "inputs": ["3 6\n1 2 D\n1 1 D\n2 1 R\n1 2 R\n1 3 D\n2 2 R\n"], "arrays": []}
#include <iostream>
using namespace std;
typedef pair<int, int> P;
P father[1005][1005];

P root(P a) {
    P b = father[a.first][a.second];
    if (b == a) return a;
    return father[a.first][a.second] = root(b);  // bug: return b;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            father[i][j] = P(i, j);
    for (int step = 1; step <= m; step++) {
        int x, y;
        char c;
        cin >> x >> y >> c;
        P a = root(P(x, y));
        P b = root(c == 'D' ? P(x + 1, y) : P(x, y + 1));
        if (a == b) {
            cout << step << endl;
            return 0;
        }
        father[a.first][a.second] = b;
    }
    cout << "draw" << endl;
    return 0;
}
