// problem: grid; forest: f; sets: [["(1, 1)","(1, 2)","(2, 1)","(2, 2)"]]
#include <iostream>
using namespace std;
struct node {
    int x, y;
} f[205][205], k1, k2;
node root(node k) {
    if (f[k.x][k.y].x == k.x && f[k.x][k.y].y == k.y) return k;
    f[k.x][k.y] = root(f[k.x][k.y]);
    return f[k.x][k.y];
}
int main() {
    int n, m, x, y;
    char c;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) f[i][j].x = i, f[i][j].y = j;
    for (int i = 1; i <= m; i++) {
        cin >> x >> y >> c;
        k1 = root(f[x][y]);
        k2 = root(c == 'D' ? f[x + 1][y] : f[x][y + 1]);
        if (k1.x == k2.x && k1.y == k2.y) return cout << i << endl, 0;
        f[k1.x][k1.y] = k2;
    }
    cout << "draw\n";
}
