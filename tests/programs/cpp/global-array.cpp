// problem: luogu; forest: fa
#include <cstdio>
const int N = 2e6 + 5;
int fa[N], n, m;
int find(int x) { return fa[x] == x ? x : fa[x] = find(fa[x]); }
int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) fa[i] = i;
    while (m--) {
        int z, x, y;
        scanf("%d%d%d", &z, &x, &y);
        if (z == 1) fa[find(x)] = find(y);
        else puts(find(x) == find(y) ? "Y" : "N");
    }
}
