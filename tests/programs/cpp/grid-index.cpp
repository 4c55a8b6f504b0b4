// problem: grid; forest: p; sets: [[0,1,3,4]]
#include <iostream>
using namespace std;
const int N = 40010;
int n, m, p[N];
int get(int x, int y) { return x * n + y; }
int find(int x) {
    if (p[x] != x) p[x] = find(p[x]);
    return p[x];
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n * n; i++) p[i] = i;
    for (int i = 1; i <= m; i++) {
        int x, y;
        char d;
        cin >> x >> y >> d;
        x--, y--;
        int a = find(get(x, y)), b = find(d == 'D' ? get(x + 1, y) : get(x, y + 1));
        if (a == b) return cout << i << endl, 0;
        p[a] = b;
    }
    cout << "draw" << endl;
}
