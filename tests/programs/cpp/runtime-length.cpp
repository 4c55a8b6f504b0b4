// problem: cases; forest: dad
#include <iostream>
using namespace std;
int find(int p[], int x) { return p[x] == x ? x : find(p, p[x]); }
int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, m;
        cin >> n >> m;
        int dad[n + 1], ends[m][2];
        for (int i = 0; i < m; i++) cin >> ends[i][0] >> ends[i][1];
        std::fill(dad, dad + n + 1, 0);
        for (int i = 0; i <= n; i++) dad[i] = i;
        for (int i = 0; i < m; i++) {
            int a = find(dad, ends[i][0]), b = find(dad, ends[i][1]);
            if (a != b) dad[a] = b, --n;
        }
        cout << n << endl;
    }
}
