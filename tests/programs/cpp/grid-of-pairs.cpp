// problem: grid; forest: f; sets: [["(1, 1)","(1, 2)","(2, 1)","(2, 2)"]]
#include <iostream>
using namespace std;
typedef pair<int, int> Dot;
Dot f[205][205];
Dot root(Dot k) {
    if (f[k.first][k.second] == k) return k;
    return f[k.first][k.second] = root(f[k.first][k.second]);
}
int main() {
    int n, m, x, y;
    char c;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) f[i][j] = make_pair(i, j);
    for (int i = 1; i <= m; i++) {
        cin >> x >> y >> c;
        Dot a = root(Dot(x, y)), b = root(Dot(x + (c == 'D'), y + (c == 'R')));
        if (a == b) return cout << i << endl, 0;
        f[a.first][a.second] = b;
    }
    cout << "draw\n";
}
