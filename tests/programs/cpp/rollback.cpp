// problem: luogu; forest: fa
#include <cstdio>
#include <stack>
#include <utility>
using namespace std;
constexpr int SIZES[] = {50, 100};
constexpr int larger(int a) { return SIZES[a]; }
int *fa = new int[larger(1)], h[SIZES[1]];
stack<pair<int*, int>> history;
int find(int x) { return x == fa[x] ? x : find(fa[x]); }
int join(int a, int b) {
    if ((a = find(a)) == (b = find(b))) return 0;
    if (h[a] > h[b]) swap(a, b);
    fa[a] = b;
    h[b] += h[a] == h[b];
    return a;
}
int main() {
    const int most = SIZES[0];
    static char answers[most];
    int n, m, z, x, y, count = 0;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) fa[i] = i;
    while (scanf("%d%d%d", &z, &x, &y) == 3) {
        int moved = join(x, y);
        if (z == 1) continue;
        answers[count++] = moved ? 'N' : 'Y';
        if (moved) fa[moved] = moved;
    }
    for (int i = 0; i < count; i++) printf("%c\n", answers[i]);
}
